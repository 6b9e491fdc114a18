# Events that remember. `then` names the one that will follow, which has `after`: the fewest
# slices between the two. `gain` and `lose` name traits in life.yaml. See happenings.yaml too.

# The coach.
- key: veikko
  seasons: [1, 2]
  text:
    en: Veikko, an old coach, has been watching you lift. He last spoke in 1987.
    fi: Vanha valmentaja Veikko on seurannut nostojasi. Edellisen kerran hän puhui vuonna 1987.
  choices:
    - text: {en: Wait for him to begin, fi: "Odota, että hän aloittaa"}
      odds: [{slices: 2, gain: veikko, then: veikko_speaks, says: {en: He does not. But he comes again., fi: Ei aloita. Mutta tulee huomennakin.}}]
    - text: {en: Buy his old notebook, fi: Osta hänen vanha vihkonsa}
      odds: [{money: -100, growth: 20}]

- key: veikko_speaks
  after: 16
  text:
    en: 'Veikko clears his throat. The gym falls silent. "Legs," he says.'
    fi: 'Veikko rykäisee. Sali hiljenee. "Jalat", hän sanoo.'
  choices:
    - text: {en: Do as he says, fi: Tee työtä käskettyä}
      odds: [{lower: 0.9, sore_upper: 12, then: veikko_hip}]
    - text: {en: Go on with your curls, fi: Jatka hauiskääntöä}
      odds: [{upper: 1.2, lose: veikko, says: {en: He puts on his cap. That is that., fi: Veikko panee lakin päähän. Se oli siinä.}}]

- key: veikko_hip
  after: 20
  text:
    en: Veikko is in hospital with his hip. The nurses think that he is in a coma.
    fi: Veikko on sairaalassa lonkkansa takia. Hoitajat luulevat hänen olevan koomassa.
  choices:
    - text: {en: Sit with him, fi: Istu hänen kanssaan}
      odds: [{slices: 1, gain: nod, says: {en: On the third day he shows you how it is done., fi: "Kolmantena päivänä hän näyttää, miten se tehdään."}}]
    - text: {en: Train as he would wish, fi: Treenaa niin kuin hän tahtoisi}
      odds: [{growth: 6}]

# The sponsor.
- key: tyre
  seasons: [1, 3]
  text:
    en: A tyre shop offers to sponsor you. You would wear the tyre.
    fi: Rengasliike tarjoutuu sponsoriksi. Rengas puettaisiin päälle.
  choices:
    - text: {en: Wear the tyre, fi: Pukeudu renkaaseen}
      odds: [{gain: sponsor, then: tyre_opening}]
    - text: {en: Just flip it round their yard, fi: Tyydy kääntelemään sitä pihalla}
      odds: [{upper: 0.3, lower: 0.2}]

- key: tyre_opening
  after: 14
  text:
    en: The tyre shop is opening a branch in Kajaani. You are to stand outside it for a fortnight.
    fi: Rengasliike avaa myymälän Kajaaniin. Sinun kuuluu seistä sen edessä kaksi viikkoa.
  choices:
    - text: {en: Stand there, fi: Seiso}
      odds: [{slices: 2, then: tyre_tattoo}]
    - text: {en: Hand back the tyre, fi: Palauta rengas}
      odds: [{lose: sponsor, favour: 0.5}]

- key: tyre_tattoo
  after: 14
  text:
    en: The tyre shop has noticed how much room there is on your back. They have brought a tattooist.
    fi: Rengasliikkeessä on huomattu, paljonko selässäsi on tilaa. Tatuoija on jo mukana.
  choices:
    - text: {en: With the opening hours, fi: Aukioloaikoineen}
      odds: [{money: 700, gain: tattoo}]
    - text: {en: Tear up the contract, fi: Revi sopimus}
      odds: [{lose: sponsor, upper: 0.3, says: {en: And the phone book under it., fi: Ja puhelinluettelo sen alta.}}]

# Arska.
- key: arska
  seasons: [1, 2]
  text:
    en: Arska is stuck under the bar, and is pretending to rest. You are in the middle of a set.
    fi: Arska on jäänyt tangon alle ja on lepäävinään. Sinulla on sarja kesken.
  choices:
    - text: {en: Lift it off him, fi: Nosta tanko pois}
      odds: [{upper: 0.5, then: arska_friend}]
    - text: {en: Finish your squats, fi: Kyykkää sarja loppuun}
      odds: [{lower: 0.5, then: arska_grudge, says: {en: The cleaner finds him., fi: Siivooja löytää hänet.}}]

- key: arska_friend
  after: 10
  text:
    en: Arska has never mentioned the bar. Today he leaves a second protein shake on the bench.
    fi: Arska ei ole sanonut tangosta sanaakaan. Tänään hän jättää penkille toisenkin palautusjuoman.
  choices:
    - text: {en: Train with him, fi: Treenaa hänen kanssaan}
      odds: [{gain: arska_friend, then: arska_wedding}]
    - text: {en: Mention the bar. Name a price, fi: Mainitse tanko. Mainitse hinta}
      odds: [{money: 550, then: arska_grudge}]

- key: arska_wedding
  after: 20
  text:
    en: Arska is getting married. He asks you to be best man, by pointing.
    fi: Arska menee naimisiin. Hän pyytää sinua bestmaniksi osoittamalla.
  choices:
    - text: {en: Give a speech, fi: Pidä puhe}
      odds: [{slices: 2, gain: side_chest, says: {en: "It is four words long. He weeps, and gives you his pose.", fi: Puheessa on neljä sanaa. Arska itkee ja lahjoittaa sinulle poseerauksensa.}}]
    - text: {en: Carry the couple to the car, fi: Kanna hääpari autoon}
      odds: [{lower: 0.6}]

- key: arska_grudge
  after: 10
  text:
    en: Arska has taped your photograph to the ceiling above his bench.
    fi: Arska on teipannut kuvasi kattoon penkkinsä yläpuolelle.
  choices:
    - text: {en: Put his above yours, fi: Teippaa hänen kuvansa omasi ylle}
      odds: [{gain: arska_grudge, then: arska_oil}]
    - text: {en: Apologise with a ham, fi: Pyydä anteeksi kinkulla}
      odds: [{money: -100, favour: 1.0}]

- key: arska_oil
  after: 24
  text:
    en: Somebody has filled your posing oil with pine tar. Arska smells of pine tar.
    fi: Joku on vaihtanut kisaöljysi tervaan. Arska haisee tervalta.
  choices:
    - text: {en: Settle it by arm wrestling, fi: Ratkaise asia kädenväännöllä}
      odds: [{lose: arska_grudge, upper: 0.5, says: {en: It takes two days. You part as acquaintances., fi: Siihen menee kaksi päivää. Eroatte tuttavina.}}]
    - text: {en: Wear it, fi: Käytä tervaa}
      odds: [{favour: -0.6, growth: 25}]

# Reiska.
- key: rack
  seasons: [1, 3]
  text:
    en: There is one squat rack, and Reiska has moved into it. He has a kettle there.
    fi: Kyykkytelineitä on yksi, ja Reiska on muuttanut siihen. Hänellä on siellä kahvinkeitin.
  choices:
    - text: {en: Ask to work in, fi: Pyydä päästä väliin}
      odds: [{lower_growth: 25, then: reiska_friend}]
    - text: {en: Do curls in it at night, fi: Tee siinä öisin hauista}
      odds: [{upper_growth: 25, then: reiska_grudge}]

- key: reiska_friend
  after: 12
  text:
    en: Reiska has made room for your mug. He would show you the thing with the thighs, if you stayed.
    fi: Reiska on tehnyt tilaa mukillesi. Jos jäisit, hän näyttäisi sen reisijutun.
  choices:
    - text: {en: Stay, fi: Jää}
      odds: [{slices: 1, gain: reiska_friend}]
    - text: {en: Sublet your half, fi: Vuokraa oma puoliskosi eteenpäin}
      odds: [{money: 400}]

- key: reiska_grudge
  after: 12
  text:
    en: Reiska knows about the curls. He has written to the federation, in capitals.
    fi: Reiska tietää hauiskäännöistä. Hän on kirjoittanut liittoon isoilla kirjaimilla.
  choices:
    - text: {en: Do them in daylight, fi: Tee ne päivänvalossa}
      odds: [{gain: reiska_grudge}]
    - text: {en: Do a penance of squats, fi: Sovita tekosi kyykkäämällä}
      odds: [{lower: 0.4, slices: 1}]

# The dog.
- key: dog
  seasons: [1, 3]
  text:
    en: A stray dog has followed you home, or rather your bag of chicken.
    fi: Kulkukoira on seurannut sinua kotiin. Tai oikeastaan broilerikassiasi.
  choices:
    - text: {en: Name it Penkki, fi: Anna sille nimeksi Penkki}
      odds: [{gain: dog, then: dog_vet}]
    - text: {en: Find the owner, fi: Etsi omistaja}
      odds: [{money: 250}]

- key: dog_vet
  after: 16
  text:
    en: Penkki has eaten three kilos of your creatine, and is looking at the door frame oddly.
    fi: Penkki on syönyt kolme kiloa kreatiiniasi ja katselee ovenkarmia oudosti.
  choices:
    - text: {en: Go to the vet, fi: Vie se eläinlääkäriin}
      odds: [{money: -250, favour: 0.7, says: {en: The vet also judges bodybuilding., fi: Eläinlääkäri tuomaroi myös kehonrakennusta.}}]
    - text: {en: Let it run it off, fi: Anna sen juosta itsensä väsyksiin}
      odds: [{slices: 1, fat: -4, says: {en: You hold the lead as far as Iisalmi., fi: Pysyt hihnan päässä Iisalmeen asti.}}]

# Sirpa.
- key: sirpa
  seasons: [1, 2]
  text:
    en: Sirpa at the meat counter has been giving you 420 grams for 400. This is serious.
    fi: Lihatiskin Sirpa on punninnut sinulle 420 grammaa, kun pyydät 400. Tämä on vakavaa.
  choices:
    - text: {en: Ask her to the dance pavilion, fi: Pyydä häntä lavatansseihin}
      odds: [{slices: 1, fat: -2, then: sirpa_moves}]
    - text: {en: Ask for 800, fi: Pyydä 800 grammaa}
      odds: [{fat: 1}]

- key: sirpa_moves
  after: 12
  text:
    en: Sirpa has brought over a toothbrush and a chest freezer.
    fi: Sirpa on tuonut luoksesi hammasharjan ja arkkupakastimen.
  choices:
    - text: {en: Make room, fi: Tee tilaa}
      odds: [{slices: 2, gain: sirpa, then: sirpa_holiday}]
    - text: {en: That is where the bench goes, fi: Siinä on penkin paikka}
      odds: [{upper: 0.6, says: {en: From now on it is 380 grams., fi: Tästä lähtien saat 380 grammaa.}}]

- key: sirpa_holiday
  after: 24
  text:
    en: Sirpa would like one holiday where you do not weigh the food.
    fi: Sirpa haluaisi edes yhden loman, jolla ruokaa ei punnita.
  choices:
    - text: {en: A week on Rhodes, fi: Viikko Rodoksella}
      odds: [{slices: 1, fat: 3, favour: 0.6}]
    - text: {en: Pack the scales, fi: Pakkaa vaaka}
      odds: [{lose: sirpa, growth: 10, says: {en: She takes the freezer., fi: Sirpa vie pakastimen.}}]

# The knee.
- key: knee
  seasons: [1, 3]
  text:
    en: Your knee makes a noise like a gravel road.
    fi: Polvesta kuuluu soratien ääni.
  choices:
    - text: {en: Let it mend, fi: Anna sen parantua}
      odds: [{sore_lower: 14}]
    - text: {en: Tape it up, fi: Teippaa se}
      odds: [{lower: 0.2, gain: knee, then: knee_surgeon}]

- key: knee_surgeon
  after: 20
  text:
    en: A surgeon has heard your knee from across the street. He has a cancellation.
    fi: Kirurgi on kuullut polvesi kadun toiselle puolelle. Hänellä olisi peruutusaika.
  choices:
    - text: {en: Have it done, fi: Mene leikkaukseen}
      odds: [{money: -100, sore_lower: 8, lose: knee}]
    - text: {en: More tape, fi: Lisää teippiä}
      odds: [{upper_growth: 10}]

# The man with the bag.
- key: vitamins
  seasons: [1, 3]
  text:
    en: A man behind the petrol station has a bag of vitamins. They are for horses.
    fi: Huoltoaseman takana on mies, jolla on kassillinen vitamiineja. Hevosten.
  choices:
    - text: {en: Ask no questions, fi: Älä kysele}
      odds: [{doses: 2, growth: 25, then: vitamins_bill}]
    - text: {en: Chase him off, fi: Aja hänet tiehensä}
      odds: [{fat: -3, then: vitamins_police}]
    - text: {en: Buy only the oats, fi: Osta pelkät kaurat}
      odds: [{meal: 200, money: -50}]

- key: vitamins_bill
  after: 14
  text:
    en: The man from the petrol station has kept a photograph. It is a good likeness.
    fi: Huoltoaseman miehellä on tallessa valokuva. Se on hyvin näköinen.
  choices:
    - text: {en: Buy the negative, fi: Osta negatiivi}
      odds: [{money: -300}]
    - text: {en: Let him publish, fi: Anna julkaista}
      odds: [{favour: -1.5}]

- key: vitamins_police
  after: 10
  text:
    en: The man you chased ran all the way to the police station. They would like to thank you.
    fi: Jahtaamasi mies juoksi suoraan poliisiasemalle. Siellä haluttaisiin kiittää sinua.
  choices:
    - text: {en: Take the reward, fi: Ota palkkio}
      odds: [{money: 350}]
    - text: {en: Be on the poster, fi: Suostu valistusjulisteeseen}
      odds: [{favour: 1.3}]

# Fame.
- key: paper
  seasons: [1, 3]
  text:
    en: The local paper wants an interview. It may take whole sentences.
    fi: Paikallislehti haluaa haastattelun. Siinä voi tarvita kokonaisia lauseita.
  choices:
    - text: {en: Promise them the world title, fi: Lupaa maailmanmestaruus}
      odds: [{growth: 15, favour: -0.8, then: television}]
    - text: {en: Flex in silence, fi: Pullistele vaiti}
      odds: [{favour: 1.0, says: {en: They print it in full., fi: Se julkaistaan lyhentämättömänä.}}]

- key: television
  after: 16
  text:
    en: Saturday night television wants the one who promised the title. You would pull a bus.
    fi: Lauantai-illan viihdeohjelma haluaa sen, joka lupasi mestaruuden. Tehtävänä olisi vetää linja-autoa.
  choices:
    - text: {en: "Pull it, for the fee", fi: Vedä palkkiota vastaan}
      odds: [{money: 850, slices: 1}]
    - text: {en: "Pull it, for the nation", fi: Vedä isänmaan puolesta}
      odds: [{gain: famous, slices: 2}]

# Grandmother.
- key: firewood
  seasons: [1, 3]
  text:
    en: Grandmother needs firewood for the winter. And for the next one.
    fi: Mummo tarvitsee polttopuut talveksi. Ja seuraavaksi.
  choices:
    - text: {en: Split all of it, fi: Pilko kaikki}
      odds: [{upper: 0.6, slices: 3, then: will}]
    - text: {en: Order a delivery, fi: Tilaa kuorma}
      odds: [{money: -50}]

- key: will
  after: 24
  text:
    en: Grandmother is moving to Spain, with firewood for nine years. You may have one thing.
    fi: Mummo muuttaa Espanjaan ja vie yhdeksän vuoden puut mukanaan. Saat valita yhden asian.
  choices:
    - text: {en: The recipe book, fi: Reseptivihko}
      odds: [{gain: recipes}]
    - text: {en: The mattress, fi: Patja}
      odds: [{money: 850, says: {en: It rustles., fi: Se rapisee.}}]

# The cousin.
- key: scheme
  seasons: [1, 3]
  text:
    en: Your cousin has invented a protein drink made of vendace. He needs a partner.
    fi: Serkku on keksinyt muikusta tehdyn proteiinijuoman. Hän tarvitsee yhtiökumppanin.
  choices:
    - text: {en: Be the test subject, fi: Ryhdy koehenkilöksi}
      odds: [{burn: 50, then: scheme_pays, says: {en: You lose all interest in food., fi: Ruoka lakkaa kiinnostamasta.}}]
    - text: {en: Just row the boat, fi: Tyydy soutamaan}
      odds: [{upper: 0.3}]

- key: scheme_pays
  after: 16
  text:
    en: The vendace drink has sold well in Japan, as a wood stain. Your cousin offers you a share.
    fi: Muikkujuoma on myynyt Japanissa hyvin, petsinä. Serkku tarjoaa sinulle osuutta.
  choices:
    - text: {en: Take it in cash, fi: Ota se rahana}
      odds: [{money: 450}]
    - text: {en: Take it in stage tan, fi: Ota osuutesi rusketusaineena}
      odds: [{favour: 1.4}]

# The pupil.
- key: jani
  seasons: [2, 3]
  text:
    en: A thin boy called Jani copies everything that you do, a bench behind you.
    fi: Laiha poika nimeltä Jani matkii viereisellä penkillä kaikkea, mitä teet.
  choices:
    - text: {en: Teach him, fi: Opeta häntä}
      odds: [{slices: 4, gain: jani, then: jani_grows}]
    - text: {en: Have him load your bar, fi: Pane hänet lastaamaan tankoa}
      odds: [{stamina: 1}]

- key: jani_grows
  after: 20
  text:
    en: Jani has his first junior contest, in Oulu. He has saved you a seat, and has not asked.
    fi: Janilla on ensimmäiset juniorikisat Oulussa. Hän on varannut sinulle paikan eikä ole pyytänyt.
  choices:
    - text: {en: Drive to Oulu, fi: Aja Ouluun}
      odds: [{slices: 2, favour: 0.8, says: {en: He comes sixth. You have something in your eye., fi: Jani on kuudes. Sinulla menee roska silmään.}}]
    - text: {en: It is leg day, fi: On jalkapäivä}
      odds: [{lower: 0.4, lose: jani}]

# Father.
- key: roof
  seasons: [1, 3]
  text:
    en: Father says that the barn roof will not mend itself. It is his longest call this year.
    fi: Isä sanoo, ettei ladon katto itsestään korjaannu. Se on vuoden pisin puhelu.
  choices:
    - text: {en: Go and mend it, fi: Lähde korjaamaan}
      odds: [{slices: 3, fat: -3, upper: 0.3, then: father}]
    - text: {en: Pay a roofer, fi: Maksa kattomiehelle}
      odds: [{money: -150}]

- key: father
  after: 24
  text:
    en: Father has built something in the barn. He says that it is nothing, and was in the way.
    fi: Isä on rakentanut latoon jotakin. Hänen mukaansa se ei ole mitään, oli vain ylimääräistä rautaa.
  choices:
    - text: {en: Train on it, fi: Treenaa sillä}
      odds: [{gain: barn}]
    - text: {en: Ask him to come and watch, fi: Pyydä häntä katsomaan kisoja}
      odds: [{gain: father}]

# The judge.
- key: ditch
  seasons: [1, 3]
  text:
    en: A judge's Volvo is in the ditch. He has recognised you, and you him.
    fi: Tuomarin Volvo on ojassa. Hän on tunnistanut sinut ja sinä hänet.
  choices:
    - text: {en: Lift it out for nothing, fi: Nosta se ilmaiseksi}
      odds: [{favour: 1.2, lower: 0.2, then: judge_calls}]
    - text: {en: Charge the going rate, fi: Veloita taksan mukaan}
      odds: [{money: 450, favour: -0.6}]

- key: judge_calls
  after: 30
  text:
    en: The judge with the Volvo rings. He cannot tell you what they look for. He coughs twice.
    fi: Volvo-tuomari soittaa. Hän ei voi kertoa, mitä kisoissa katsotaan. Hän yskii kahdesti.
  choices:
    - text: {en: Listen to the coughing, fi: Kuuntele yskimistä}
      odds: [{gain: abs_and_thighs}]
    - text: {en: Sell him a winch, fi: Myy hänelle vinssi}
      odds: [{money: 500}]

# Each build's own, which opens its second year.
- key: doors
  build: door
  text:
    en: You have brought the bathroom door frame to the gym again, on your shoulders.
    fi: Kylpyhuoneen ovenkarmi on taas tullut hartioillasi salille asti.
  choices:
    - text: {en: Widen the doors, fi: Levennä ovet}
      odds: [{gain: wide}]
    - text: {en: Learn to go sideways, fi: Opettele kulkemaan sivuttain}
      odds: [{gain: sideways}]

- key: anchor
  build: stump
  text:
    en: The tug-of-war club has tried to move you, by mistake, and would like a word.
    fi: Köydenvetoseura on vahingossa yrittänyt siirtää sinua ja haluaisi nyt jutella.
  choices:
    - text: {en: Be their anchor, fi: Ryhdy ankkuriksi}
      odds: [{gain: anchor}]
    - text: {en: Put down roots, fi: Juurru paikallesi}
      odds: [{gain: roots}]

- key: heating
  build: stove
  text:
    en: The housing company has noticed that the flats around yours need no heating.
    fi: Taloyhtiössä on huomattu, ettei naapuriasuntojasi tarvitse lämmittää.
  choices:
    - text: {en: Heat the whole stair, fi: Lämmitä koko rappu}
      odds: [{gain: heating}]
    - text: {en: Close the damper, fi: Pane pelti kiinni}
      odds: [{gain: damper}]

- key: den
  build: bear
  text:
    en: You have begun to carry moss into the bedroom, and cannot say why.
    fi: Olet alkanut kantaa makuuhuoneeseen sammalta etkä osaa sanoa miksi.
  choices:
    - text: {en: Eat for the winter, fi: Syö talven varalle}
      odds: [{gain: den}]
    - text: {en: "Stay up, and be cross", fi: Valvo ja ole äreä}
      odds: [{gain: awake}]

- key: harness
  build: horse
  text:
    en: The foreman has found you at it on Monday, where he left you on Friday.
    fi: Työnjohtaja löytää sinut maanantaina samasta hommasta, johon perjantaina jätti.
  choices:
    - text: {en: Ask for piece rates, fi: Pyydä urakkapalkkaa}
      odds: [{gain: piecework}]
    - text: {en: Save it for the gym, fi: Säästä voimat salille}
      odds: [{gain: blinkers}]
