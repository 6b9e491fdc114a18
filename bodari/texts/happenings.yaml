# What may happen in a career, outside its stories. The keys are those of `Happening` in
# career/calendar.py, and the effects those of `Effect` in career/effects.py. The game words them.
# A choice's odds add up to 100. One choice must cost nothing.

# In their month.
- key: november
  month: 11
  text:
    en: November. The sun is expected back in March.
    fi: Marraskuu. Aurinkoa odotetaan takaisin maaliskuussa.
  choices:
    - text: {en: Hibernate a little, fi: Nuku vähän talviunta}
      odds: [{slices: 1, fat: 5, calories: 3000, stamina: 1}]
    - text: {en: Buy a daylight lamp, fi: Osta kirkasvalolamppu}
      odds: [{money: -300, growth: 12}]

- key: independence
  month: 12
  week: 1
  text:
    en: Independence Day. The President shakes 1,700 hands on television. Your family expects you to watch every one.
    fi: Itsenäisyyspäivä. Presidentti kättelee televisiossa 1 700 vierasta, ja suku olettaa sinun katsovan joka ainoan.
  choices:
    - text: {en: Study the posture, fi: Ota mallia ryhdistä}
      odds: [{favour: 1.0, slices: 1}]
    - text: {en: Squeeze a gripper at each, fi: Purista käsipuristinta joka vieraalle}
      odds: [{upper: 0.3}]

- key: christmas
  month: 12
  week: 4
  text:
    en: Christmas dinner. Mother has made three casseroles, and is watching.
    fi: Joulupöytä. Äiti on tehnyt kolme laatikkoa ja seuraa katseellaan.
  choices:
    - text: {en: Have thirds, fi: Ota kolmas lautasellinen}
      odds: [{fat: 5, calories: 3000, meal: 200}]
    - text: {en: Bring your own tuna, fi: Tuo oma tonnikala}
      odds: [{fat: -2, burn: 20, says: {en: It is not mentioned. It will never be mentioned., fi: Asiasta ei puhuta. Siitä ei tulla koskaan puhumaan.}}]

- key: resolutions
  month: 1
  week: 1
  text:
    en: The gym is full of New Year's resolutions. They have no idea what they are doing.
    fi: Sali on täynnä uudenvuodenlupauksia. Yksikään ei tiedä, mitä tekee.
  choices:
    - text: {en: Charge them for advice, fi: Opasta maksusta}
      odds: [{money: 750, slices: 1}]
    - text: {en: Hide in the squat rack, fi: Piiloudu kyykkytelineeseen}
      odds: [{lower_growth: 16}]

- key: snowdrift
  month: 1
  week: 3
  text:
    en: Your car is in a snowdrift. So is the tow truck.
    fi: Auto on hangessa. Niin on hinausautokin.
  choices:
    - text: {en: Push them both out, fi: Työnnä molemmat irti}
      odds: [{lower: 0.8, sore_upper: 10}]
    - text: {en: Dig them both out, fi: Lapioi molemmat esiin}
      odds: [{upper: 0.8, sore_lower: 10}]

- key: ice
  month: 2
  text:
    en: The ice swimmers have kept a hole for you.
    fi: Avantouimarit ovat varanneet sinulle avannon.
  choices:
    - text: {en: Get in, fi: Pulahda}
      odds:
        - {chance: 85, burn: 50, says: {en: You feel wonderful. It is called shock., fi: Olo on ihana. Sitä kutsutaan sokiksi.}}
        - {chance: 15, slices: 2, says: {en: A lady of eighty carries you to the sauna., fi: Kahdeksankymppinen rouva kantaa sinut saunaan.}}
    - text: {en: Saw them a bigger one, fi: Sahaa heille isompi}
      odds: [{upper: 0.3, slices: 1}]

- key: skiing
  month: 3
  text:
    en: The parish ski race. Your family has entered you, as it did at school.
    fi: Pitäjänhiihdot. Suku on ilmoittanut sinut mukaan, kuten kouluaikoinakin.
  choices:
    - text: {en: Ski the fifty, fi: Hiihdä viisikymppinen}
      odds: [{fat: -6, calories: -1000, lower: 0.4}]
    - text: {en: Run the juice stand, fi: Hoida mehuasemaa}
      odds: [{money: 150, fat: 2}]

- key: mammi
  month: 4
  text:
    en: After Easter the shop has a pallet of rye pudding left. It looks as it always has.
    fi: Pääsiäisen jälkeen kaupassa on lavallinen mämmiä. Se näyttää siltä miltä aina.
  choices:
    - text: {en: Take the pallet, fi: Ota koko lava}
      odds: [{meal: 500}]
    - text: {en: Look at it until hunger passes, fi: "Katso sitä, kunnes nälkä menee ohi"}
      odds: [{burn: 30}]

- key: mayday
  month: 5
  week: 1
  text:
    en: May Day. The students need someone to lift them up to the statue's head.
    fi: Vappu. Ylioppilaat tarvitsevat jonkun nostamaan heidät lakittamaan patsasta.
  choices:
    - text: {en: Lift them all, fi: Nosta kaikki}
      odds: [{upper: 0.6, fat: 2, says: {en: You are paid in doughnuts., fi: Palkka maksetaan munkkeina.}}]
    - text: {en: Stand in for the statue, fi: Tuuraa patsasta}
      odds: [{favour: 1.1}]

- key: midsummer
  month: 6
  week: 4
  text:
    en: Midsummer at the lake. It is nine degrees, and raining.
    fi: Juhannus mökillä. Yhdeksän astetta ja sataa.
  choices:
    - text: {en: Celebrate properly, fi: Juhli kunnolla}
      odds: [{fat: 3, calories: 3000, growth: 35}]
    - text: {en: Shiver on the jetty, fi: Hytise laiturilla}
      odds: [{fat: -2}]

- key: carrying
  month: 7
  week: 1
  text:
    en: The wife-carrying championships. A neighbour is willing to lend.
    fi: Eukonkannon mestaruuskisat. Naapuri suostuu lainaamaan.
  choices:
    - text: {en: Run for the prize, fi: Juokse palkinnosta}
      odds:
        - {chance: 70, money: 700, says: {en: You return her with thanks., fi: Palautat eukon kiitosten kera.}}
        - {chance: 30, slices: 2, says: {en: She carries you from the water jump., fi: Vesiesteeltä eteenpäin eukko kantaa sinua.}}
    - text: {en: "Walk it, with deep lunges", fi: Etene askelkyykyin}
      odds: [{lower: 0.3}]

- key: heat
  month: 7
  week: 3
  text:
    en: A heatwave. It is 26 degrees, and the nation lies on the floor.
    fi: Helle. Lämpöä on 26 astetta, ja kansakunta makaa lattialla.
  choices:
    - text: {en: Train in a wetsuit, fi: Treenaa märkäpuvussa}
      odds: [{burn: 50}]
    - text: {en: Rent the butcher's cold room, fi: Vuokraa lihakaupan kylmiö}
      odds: [{money: -250, growth: 25}]

- key: bilberries
  month: 8
  week: 1
  text:
    en: The bilberries are ripe, and you know a place.
    fi: Mustikat ovat kypsiä, ja sinä tiedät paikan.
  choices:
    - text: {en: Squat for ten buckets, fi: Kyyki kymmenen ämpärillistä}
      odds: [{lower: 0.4, fat: -3, slices: 2}]
    - text: {en: Sell the place, fi: Myy paikka}
      odds: [{money: 400, favour: -0.5, says: {en: Word gets round. Some things are not done., fi: Sana kiertää. Kaikkea ei sovi myydä.}}]

- key: elk
  month: 9
  week: 2
  text:
    en: The hunting club has shot an elk, four kilometres from the road.
    fi: Metsästysseura on kaatanut hirven neljän kilometrin päähän tiestä.
  choices:
    - text: {en: "Drag it, for the meat", fi: Raahaa se tielle lihapalkalla}
      odds: [{upper: 0.3, lower: 0.3, fat: 2.5}]
    - text: {en: Go ahead and find the road, fi: Mene edeltä etsimään tietä}
      odds: [{fat: -3}]

- key: posing
  month: 9
  week: 3
  text:
    en: A posing class is held in the church basement, after the choir.
    fi: Seurakuntatalon kellarissa on poseerauskurssi kuoroharjoitusten jälkeen.
  choices:
    - text: {en: Attend, fi: Osallistu}
      odds: [{money: -200, favour: 1.2}]
    - text: {en: Stack the chairs, fi: Pinoa tuolit}
      odds: [{upper: 0.2}]

- key: tan
  month: 10
  week: 1
  text:
    en: The stage tan is half price. The label says decking oil.
    fi: Kisaväri on puoleen hintaan. Purkissa lukee terassiöljy.
  choices:
    - text: {en: Two coats, fi: Kaksi kerrosta}
      odds:
        - {chance: 70, favour: 1.4, says: {en: You are also weatherproof for five years., fi: Olet nyt myös säänkestävä viisi vuotta.}}
        - {chance: 30, favour: -1.0, says: {en: It was the green one., fi: Se oli sitä vihreää.}}
    - text: {en: Do the neighbour's deck, fi: Öljyä naapurin terassi}
      odds: [{money: 250}]

- key: potatoes
  month: 8
  week: 4
  text:
    en: Your uncle's tractor has died, with the potatoes still in the ground.
    fi: Sedän traktori on hajonnut, ja perunat ovat vielä maassa.
  choices:
    - text: {en: Pull the plough, fi: Vedä auraa}
      odds: [{lower: 0.7, slices: 1}]
    - text: {en: Throw the sacks, fi: Heittele säkit}
      odds: [{upper: 0.7, slices: 1}]

# At any time.
- key: flu
  text:
    en: You wake up with the flu. Even your hair aches.
    fi: Heräät flunssaisena. Hiuksiakin särkee.
  choices:
    - text: {en: Stay in bed, fi: Jää petiin}
      odds: [{slices: 3, fat: -2.5}]
    - text: {en: See a private doctor, fi: Mene yksityiselle}
      odds: [{money: -250}]
    - text: {en: Let Sirpa nurse you, fi: Anna Sirpan hoitaa}
      needs: sirpa
      odds: [{slices: 1, fat: 1}]

- key: sauna
  text:
    en: A sauna evening. Nobody has ever left one early.
    fi: Saunailta. Kukaan ei ole koskaan lähtenyt kesken.
  choices:
    - text: {en: Stay on the top bench, fi: Pysy ylälauteilla}
      odds: [{fat: -3}]
    - text: {en: Mind the sausages, fi: Vahdi makkaroita}
      odds: [{fat: 3, calories: 3000}]

- key: shoulder
  text:
    en: Your shoulder clicks in time with the radio.
    fi: Olkapää naksuu radion tahdissa.
  choices:
    - text: {en: Let it mend, fi: Anna sen parantua}
      odds: [{sore_upper: 16}]
    - text: {en: Turn the radio up, fi: Laita radio kovemmalle}
      odds:
        - {chance: 70, says: {en: It was the radio., fi: Vika oli radiossa.}}
        - {chance: 30, upper: -0.8, says: {en: It stops clicking. It stops altogether., fi: Naksuminen loppuu. Samoin muu toiminta.}}

- key: piano
  text:
    en: A friend is moving house. Fifth floor, no lift, one piano.
    fi: Kaveri muuttaa. Viides kerros, ei hissiä, yksi piano.
  choices:
    - text: {en: Take the heavy end, fi: Ota raskas pää}
      odds: [{lower: 0.9, upper: -0.3}]
    - text: {en: Hoist it from the balcony, fi: Hinaa se parvekkeelta}
      odds: [{upper: 0.9, lower: -0.3}]

- key: plumbing
  text:
    en: The gym is closed for plumbing. The sign says "soon".
    fi: Sali on kiinni putkiremontin takia. Lapussa lukee "pian".
  choices:
    - text: {en: Lift things in the garage, fi: Nostele tavaroita tallissa}
      odds: [{growth: -18}]
    - text: {en: Do the plumbing yourself, fi: Tee remontti itse}
      odds: [{slices: 4, money: 150}]

- key: quark
  text:
    en: The quark in the fridge expired on Tuesday. It does not say which.
    fi: Jääkaapin rahka vanheni tiistaina. Ei tiedetä, minä tiistaina.
  choices:
    - text: {en: Eat it, fi: Syö se}
      odds: [{fat: -5, calories: -1000, says: {en: It was not this year's., fi: Tiistai ei ollut tältä vuodelta.}}]
    - text: {en: Complain to the dairy, fi: Tee valitus meijerille}
      odds: [{meal: 100, fat: 1, says: {en: They send a year's supply., fi: Meijeri lähettää vuoden rahkat.}}]

- key: cruise
  text:
    en: A cruise to Sweden. The buffet has no closing time.
    fi: Ruotsinristeily. Buffet ei mene koskaan kiinni.
  choices:
    - text: {en: Get your money's worth, fi: Syö koko rahan edestä}
      odds: [{fat: 6, calories: 3000, growth: 15}]
    - text: {en: Carry other people's beer, fi: Kanna muiden kaljat}
      odds: [{money: 200}]

- key: wedding
  text:
    en: A cousin's wedding. You no longer fit the suit.
    fi: Serkun häät. Puku ei mahdu enää päälle.
  choices:
    - text: {en: Fast until it fits, fi: "Paastoa, kunnes se mahtuu"}
      odds: [{fat: -5, calories: -1000}]
    - text: {en: Go in a tracksuit, fi: Mene verkkareissa}
      odds: [{fat: 1.5, calories: 1500, says: {en: You are not the only one., fi: Et ole ainoa.}}]

- key: record
  text:
    en: A new record is within reach, and someone is filming.
    fi: Ennätys on lähellä, ja joku kuvaa.
  choices:
    - text: {en: Add one more plate, fi: Lisää vielä yksi kiekko}
      odds:
        - {chance: 60, upper: 1.0, says: {en: The lens cap was on., fi: Linssinsuojus oli päällä.}}
        - {chance: 40, sore_upper: 14, says: {en: The film is very popular., fi: Videosta tulee hyvin suosittu.}}
    - text: {en: Pose for the camera, fi: Poseeraa kameralle}
      odds: [{favour: 1.1}]

- key: library
  text:
    en: The library van has two books on training. You may borrow one. Rules are rules.
    fi: Kirjastoautossa on kaksi treeniopasta. Yhden saa lainata. Säännöt ovat sääntöjä.
  choices:
    - text: {en: "Mass, by an East German", fi: Itäsaksalainen massaopas}
      odds: [{growth: 20, burn: -20}]
    - text: {en: The Cabbage Way, fi: Kaalin tie}
      odds: [{burn: 50, growth: -5}]

- key: reserves
  text:
    en: The army wants you for a refresher. They have not got your size.
    fi: Kutsu kertausharjoituksiin. Sinun kokoasi ei varastosta löydy.
  choices:
    - text: {en: Carry the mortar, fi: Kanna heitintä}
      odds: [{slices: 3, lower: 0.5, fat: -2}]
    - text: {en: Guard the pea soup, fi: Vartioi hernekeittoa}
      odds: [{slices: 1, fat: 2, calories: 3000, money: 250}]

- key: auction
  text:
    en: A bankrupt gym is being auctioned. You and a scrap dealer have come.
    fi: Konkurssiin menneen salin huutokauppa. Paikalla olette sinä ja romukauppias.
  choices:
    - text: {en: Bid on the bench, fi: Huuda penkki}
      odds: [{money: -250, upper_growth: 35}]
    - text: {en: Bid on the leg press, fi: Huuda jalkaprässi}
      odds: [{money: -250, lower_growth: 35}]
    - text: {en: Load the dealer's van, fi: Lastaa kauppiaan paku}
      odds: [{money: 250, slices: 1}]

- key: karaoke
  text:
    en: Karaoke night. The head judge is at the next table, weeping to a tango.
    fi: Karaokeilta. Päätuomari istuu viereisessä pöydässä ja itkee tangon tahtiin.
  choices:
    - text: {en: Sing a sadder one, fi: Laula vielä surullisempi}
      odds: [{favour: 1.1, slices: 1}]
    - text: {en: Go home to bed, fi: Mene kotiin nukkumaan}
      odds: [{stamina: 1}]

- key: refund
  text:
    en: A tax refund. It turns out that you have had almost no income.
    fi: Veronpalautus. Käy ilmi, ettei sinulla ole juuri ollut tuloja.
  choices:
    - text: {en: Bank it, fi: Pane se säästöön}
      odds: [{money: 550}]
    - text: {en: Buy half a cow, fi: Osta puolikas nauta}
      odds: [{growth: 20}]
