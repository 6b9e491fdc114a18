# A career's perks, traits, poses, jobs, goods, prizes, forms and rumours. The keys are those of
# `Life` in career/life.py. A trait's effect comes again each season, so it leaves the body and
# slices alone.

perks:
  wind:
    name: {en: Second wind, fi: Rautainen kunto}
    effect: {stamina: 3}
    epilogue: {en: You have still not sat down., fi: Et ole vieläkään istahtanut.}
  stomach:
    name: {en: Iron stomach, fi: Peltivatsa}
    effect: {meal: 300}
    epilogue: {en: Two buffets have your picture at the till., fi: Kuvasi on kahden noutopöydän kassalla.}
  skin:
    name: {en: Paper skin, fi: Paperinahka}
    effect: {dryness: 2, burn: 15}
    epilogue: {en: Medical students are brought to look at you., fi: Lääketieteen opiskelijoita tuodaan katsomaan sinua.}
  furnace:
    name: {en: Furnace, fi: Masuuni}
    effect: {burn: 45}
    epilogue: {en: Snow does not settle on your roof., fi: Lumi ei pysy katollasi.}
  lopsided:
    name: {en: No sense of proportion, fi: Ei suhteellisuudentajua}
    effect: {lead: 4, growth: 5}
    epilogue: {en: Your suits are made from two different suits., fi: Pukusi kootaan kahdesta eri puvusta.}
  arms:
    name: {en: Logger's arms, fi: Tukkijätkän kädet}
    effect: {upper_growth: 20}
  legs:
    name: {en: Postman's legs, fi: Postinkantajan jalat}
    effect: {lower_growth: 20}
  winter:
    name: {en: Winter coat, fi: Talviturkki}
    effect: {growth: 18, burn: -20}
  showman:
    name: {en: Showman, fi: Lavaleijona}
    showmanship: 70
    epilogue: {en: You pose for speed cameras., fi: Poseeraat peltipoliiseillekin.}
  foreman:
    name: {en: Union card, fi: Liiton jäsenkirja}
    wages: 150
  haggler:
    name: {en: From Laihia, fi: Laihialainen}
    discount: 50
    epilogue: {en: You have kept every receipt., fi: Kaikki kuitit ovat tallessa.}
  darling:
    name: {en: Honest face, fi: Rehelliset kasvot}
    effect: {favour: 0.8}
  lodger:
    name: {en: A lodger, fi: Alivuokralainen}
    effect: {money: 600}
    epilogue: {en: The lodger is still there. You have not been introduced., fi: Alivuokralainen asuu yhä luonasi. Teitä ei ole esitelty.}
  door:
    name: {en: The barn door, fi: Ladon ovi auki}
    pose: {name: {en: Lat spread, fi: Leveä selkä}, upper: 0.7, lower: 0.7, flair: 0.8}

traits:
  veikko:
    name: {en: Coach Veikko, fi: Valmentaja Veikko}
    effect: {growth: 10, money: -150}
    epilogue: {en: 'Veikko is asked about you on the radio. "Well," he says.', fi: 'Veikolta kysytään sinusta radiossa. "No", hän sanoo.'}
  nod:
    name: {en: Veikko's secret, fi: Veikon salaisuus}
    pose: {name: {en: The nod, fi: Nyökkäys}, flair: 0.7}
  sponsor:
    name: {en: The tyre, fi: Rengas}
    effect: {money: 400, favour: -0.5}
    epilogue: {en: "You change to the studded one each November, as the contract says.", fi: "Vaihdat joka marraskuu nastarenkaaseen, kuten sopimuksessa lukee."}
  tattoo:
    name: {en: Opening hours, fi: Aukioloajat}
    effect: {favour: -0.5}
    epilogue: {en: The tyre shop has since changed its hours., fi: Rengasliike on sittemmin muuttanut aukioloaikojaan.}
  arska_friend:
    name: {en: "Arska, a friend", fi: Ystävä Arska}
    effect: {upper_growth: 12}
    rival: Arska
    epilogue: {en: You and Arska still meet on Thursdays. Neither has said why., fi: Tapaat Arskaa yhä torstaisin. Kumpikaan ei ole sanonut miksi.}
  arska_grudge:
    name: {en: Arska's grudge, fi: Arskan kauna}
    effect: {growth: 10}
    rival: Arska
    rival_size: 10
    epilogue: {en: Arska crosses the road when he sees you. It takes him some time., fi: Arska vaihtaa kadun puolta sinut nähdessään. Siinä kestää.}
  side_chest:
    name: {en: Arska's pose, fi: Arskan poseeraus}
    pose: {name: {en: Side chest, fi: Rinta sivusta}, upper: 0.8, leanness: 0.8, flair: 0.2}
  reiska_friend:
    name: {en: "Reiska, a friend", fi: Ystävä Reiska}
    effect: {lower_growth: 10}
    pose: {name: {en: The thigh thing, fi: Reisijuttu}, lower: 1, flair: 0.2}
    rival: Reiska
    epilogue: {en: Your mug is still in the squat rack., fi: Mukisi on yhä kyykkytelineessä.}
  reiska_grudge:
    name: {en: Reiska's grudge, fi: Reiskan kauna}
    effect: {upper_growth: 20}
    rival: Reiska
    rival_size: 8
    epilogue: {en: Reiska's letters to the federation now fill a shelf., fi: Reiskan kirjeet täyttävät liitossa jo hyllymetrin.}
  dog:
    name: {en: Penkki the dog, fi: Penkki-koira}
    effect: {burn: 25, money: -100}
    epilogue: {en: Penkki thinks that you won everything., fi: Penkin mielestä voitit kaiken.}
  sirpa:
    name: {en: Sirpa, fi: Sirpa}
    effect: {meal: 250}
    epilogue: {en: "You marry Sirpa. The cake weighs 4,200 grams, and is sold as 4,000.", fi: "Menet Sirpan kanssa naimisiin. Kakku painaa 4 200 grammaa, ja siitä veloitetaan 4 000."}
  knee:
    name: {en: A taped knee, fi: Teipattu polvi}
    effect: {lower_growth: -10}
    epilogue: {en: The weather service rings to ask about your knee., fi: Ilmatieteen laitos soittaa välillä ja kysyy polvestasi.}
  famous:
    name: {en: Seen on television, fi: Televisiosta tuttu}
    effect: {favour: 0.8}
    epilogue: {en: Bus drivers raise a finger to you., fi: Linja-autonkuljettajat nostavat sinulle kättä.}
  recipes:
    name: {en: Grandmother's recipes, fi: Mummon reseptit}
    effect: {meal: 300}
    epilogue: {en: A card comes from Spain. Grandmother asks if you are eating., fi: "Espanjasta tulee kortti. Mummo kysyy, syötkö kunnolla."}
  jani:
    name: {en: "Jani, a pupil", fi: Oppipoika Jani}
    effect: {growth: 8}
    epilogue: {en: Jani is bigger than you now. He still lifts a bench behind., fi: Jani on nykyään sinua isompi. Hän matkii yhä.}
  barn:
    name: {en: Father's machine, fi: Isän laite}
    effect: {growth: 10}
    epilogue: {en: Father oils the machine on Sundays. He says that it squeaks., fi: Isä rasvaa laitteen sunnuntaisin. Se kuulemma kitisee.}
  father:
    name: {en: Father in row three, fi: Isä kolmannella rivillä}
    effect: {favour: 0.8}
    epilogue: {en: Father has kept the ticket. It is in with the deeds to the farm., fi: Isä on säästänyt pääsylipun. Se on samassa laatikossa kuin lainhuuto.}
  abs_and_thighs:
    name: {en: Two coughs, fi: Kaksi yskäisyä}
    pose: {name: {en: Abs and thighs, fi: Vatsa ja reidet}, lower: 0.8, leanness: 0.8, flair: 0.2}
  wide:
    name: {en: Wide doors, fi: Leveät ovet}
    effect: {upper_growth: 15, lead: 3}
    epilogue: {en: The house is later sold as a fire station., fi: Talo myydään myöhemmin paloasemaksi.}
  sideways:
    name: {en: Going sideways, fi: Sivuttain kulkeminen}
    effect: {lower_growth: 10}
    pose: {name: {en: The doorway, fi: Oviaukko}, upper: 1, flair: 0.3}
    epilogue: {en: Few have seen you from the front., fi: Harva on nähnyt sinua edestä.}
  anchor:
    name: {en: The anchor, fi: Ankkuri}
    effect: {money: 400, upper_growth: 10}
    epilogue: {en: The tug-of-war club has not lost since. Nor has it pulled., fi: Köydenvetoseura ei ole sen koommin hävinnyt. Eikä vetänyt.}
  roots:
    name: {en: Roots, fi: Juuret}
    effect: {lower_growth: 20, lead: 3}
    epilogue: {en: The new bypass goes round you., fi: Uusi ohitustie kiertää sinut.}
  heating:
    name: {en: District heating, fi: Kaukolämpö}
    effect: {money: 500, burn: 15}
    epilogue: {en: The neighbours ring when you go on holiday., fi: "Naapurit soittavat, kun lähdet lomalle."}
  damper:
    name: {en: A closed damper, fi: Pelti kiinni}
    effect: {growth: 18, burn: -20}
    epilogue: {en: The chimney sweep calls on you each spring., fi: Nuohooja käy katsomassa sinua joka kevät.}
  den:
    name: {en: A winter den, fi: Talvipesä}
    effect: {meal: 400}
    epilogue: {en: You answer your post in April., fi: Avaat postisi huhtikuussa.}
  awake:
    name: {en: Up all winter, fi: Talvi valveilla}
    effect: {burn: 40}
    epilogue: {en: Berry pickers are advised to sing when near you., fi: Marjastajia neuvotaan laulamaan lähelläsi.}
  piecework:
    name: {en: Piece rates, fi: Urakkapalkka}
    wages: 150
    epilogue: {en: "When you retire, they buy a tractor.", fi: "Kun jäät eläkkeelle, tilallesi ostetaan traktori."}
  blinkers:
    name: {en: Blinkers, fi: Silmälaput}
    effect: {stamina: 3}
    epilogue: {en: The caretaker has learned to mop around you., fi: Talonmies on oppinut luuttuamaan ympäriltäsi.}

poses:
  - {name: {en: Double biceps, fi: Tuplahauis}, upper: 1}
  - {name: {en: Quad stomp, fi: Reidet edestä}, lower: 1}
  - {name: {en: Vacuum, fi: Vakuumi}, leanness: 1}
  - {name: {en: The crab, fi: Rapu}, flair: 0.7, chance: 45}

jobs:
  # November to January.
  - - {text: {en: Father Christmas, fi: Joulupukki}, odds: [{money: 300, slices: 3, fat: 4}]}
    - {text: {en: Shovelling roofs, fi: Lumenpudotus}, odds: [{money: 250, slices: 3, upper: 0.2}]}
    - {text: {en: Night porter, fi: Yövahti}, odds: [{money: 450, slices: 4}]}
  # February to April.
  - - {text: {en: Logging, fi: Metsätyöt}, odds: [{money: 300, slices: 4, upper: 0.4}]}
    - {text: {en: The post round, fi: Postinjako}, odds: [{money: 300, slices: 4, lower: 0.4}]}
    - {text: {en: Bakery nights, fi: Leipomon yövuoro}, odds: [{money: 350, slices: 3, fat: 3}]}
  # May to July.
  - - {text: {en: Strawberries, fi: Mansikanpoiminta}, odds: [{money: 250, slices: 3, fat: -2}]}
    - {text: {en: Festival bouncer, fi: Järjestysmies}, odds: [{money: 300, slices: 2, fat: 2}]}
    - {text: {en: Removals, fi: Muuttomies}, odds: [{money: 300, slices: 4, lower: 0.4}]}
  # August to October.
  - - {text: {en: Life model, fi: Alastonmalli}, odds: [{money: 250, slices: 3, favour: 0.5}]}
    - {text: {en: Peat bog, fi: Turvesuo}, odds: [{money: 350, slices: 4, fat: -3}]}
    - {text: {en: Sausage stand, fi: Nakkikioski}, odds: [{money: 450, slices: 3, fat: 2}]}

# At the first year's prices.
goods:
  gym:
    - {text: {en: A gym with heating, fi: Lämmitetty sali}, odds: [{money: -650, growth: 20}]}
    - {text: {en: A gym with mirrors, fi: Peilisali}, odds: [{money: -550, upper_growth: 40}]}
    - {text: {en: The lifters' cellar, fi: Voimanostajien kellari}, odds: [{money: -550, lower_growth: 40}]}
  coach:
    - {text: {en: A posing coach, fi: Poseerausvalmentaja}, odds: [{money: -450, favour: 1.2}]}
    - {text: {en: A coach who shouts, fi: Huutava valmentaja}, odds: [{money: -420, stamina: 3}]}
    - {text: {en: A coach with calipers, fi: Valmentaja ja rasvapihdit}, odds: [{money: -350, dryness: 2, burn: 25}]}
  food:
    - {text: {en: The works canteen, fi: Työmaaruokala}, odds: [{money: -400, meal: 400}]}
    - {text: {en: Pike and cabbage, fi: Haukea ja kaalia}, odds: [{money: -350, burn: 45}]}

prizes:
  - [500, 250]
  - [700, 350]
  - [900, 450]
  - []

# The bodari's form, from one event to the next. The figures are in percent, and are
# thinned out over a long stretch.
forms:
  - {text: {en: Legs like springs, fi: Jalat kuin jouset}, spell: {upper: -30, lower: 70}}
  - {text: {en: A pump that will not go, fi: Pumppi ei laske}, spell: {upper: 70, lower: -30}}
  - {text: {en: Sore elbows, fi: Kyynärpäät arkoina}, spell: {upper: -80, lower: 40}}
  - {text: {en: A stiff back, fi: Selkä jumissa}, spell: {upper: 40, lower: -80}}
  - {text: {en: The lift is broken, fi: Hissi on rikki}, spell: {lower: 40, burn: 20}}
  - {text: {en: A new training tape, fi: Uusi treenikasetti}, spell: {upper: 40, burn: 20}}
  - {text: {en: The iron is heavy, fi: Rauta painaa}, spell: {upper: -50, lower: -50}}
  - {text: {en: Sleeping badly, fi: Uni ei tule}, spell: {upper: -50, lower: -50, burn: 70}}
  - {text: {en: No appetite, fi: Ruoka ei maistu}, spell: {upper: -30, lower: -30, burn: 80}}
  - {text: {en: Everything sticks, fi: Kaikki tarttuu}, spell: {upper: 40, lower: 40, burn: -50}}
  - {text: {en: The iron is light, fi: Rauta on kevyttä}, spell: {upper: 30, lower: 30}}

# What is heard of a rival, and what it does to each of their halves.
rumours:
  - text: {en: "{name} has been left by a sweetheart, and now lives at the gym.", fi: "{name} tuli jätetyksi ja asuu nykyään salilla."}
    size: 0.6
  - text: {en: "{name} has found a cheaper egg supplier.", fi: "{name} on löytänyt halvemman munatoimittajan."}
    size: 0.4
  - text: {en: "{name} has heard what you said.", fi: "{name} on kuullut, mitä sanoit."}
    size: 0.5
  - text: {en: "{name} has twins.", fi: "{name} on saanut kaksoset."}
    size: -0.6
  - text: {en: "{name} has begun to build a house.", fi: "{name} on alkanut rakentaa omakotitaloa."}
    size: -0.5
  - text: {en: "{name} has read a book about moderation.", fi: "{name} on lukenut kirjan kohtuudesta."}
    size: -0.4
