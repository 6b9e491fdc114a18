# What may happen in a career. Each choice lists its odds: effects whose chances add up to 100.
# The effects are those of `Effect` in career/happenings.py. The game words them for the player.

- text:
    en: You wake up with the flu. Even your hair aches.
    fi: Heräät flunssaisena. Hiuksiakin särkee.
  choices:
    - text: {en: Stay in bed, fi: Jää petiin}
      odds: [{slices: 2}]
    - text: {en: Sweat it out, fi: Hikoile se pois}
      odds: [{chance: 60}, {chance: 40, slices: 5}]

- text:
    en: Your knee makes a noise like a gravel road.
    fi: Polvesta kuuluu soratien ääni.
  choices:
    - text: {en: Let it mend, fi: Anna sen parantua}
      odds: [{sore_lower: 6}]
    - text: {en: Tape it up, fi: Teippaa se}
      odds: [{chance: 65}, {chance: 35, sore_lower: 12, lower: -0.4}]

- text:
    en: Christmas dinner. Mother has made three casseroles, and is watching.
    fi: Joulupöytä. Äiti on tehnyt kolme laatikkoa ja seuraa katseellaan.
  choices:
    - text: {en: Have thirds, fi: Ota kolmas lautasellinen}
      odds: [{fat: 3, calories: 3000}]
    - text: {en: Bring your own tuna, fi: Tuo oma tonnikala}
      odds: [{chance: 50}, {chance: 50, growth: -6}]

- text:
    en: A tyre shop offers to sponsor you. You would wear the tyre.
    fi: Rengasliike tarjoutuu sponsoriksi. Rengas puettaisiin päälle.
  choices:
    - text: {en: Wear the tyre, fi: Pue rengas}
      odds: [{growth: 12, favour: -0.7}]
    - text: {en: Keep your dignity, fi: Säilytä arvokkuutesi}

- text:
    en: A sauna evening. Nobody has ever left one early.
    fi: Saunailta. Kukaan ei ole koskaan lähtenyt kesken.
  choices:
    - text: {en: Stay on the top bench, fi: Pysy ylälauteilla}
      odds: [{chance: 70, fat: -1.5}, {chance: 30, slices: 2}]
    - text: {en: Mind the sausages, fi: Vahdi makkaroita}
      odds: [{fat: 1.5, calories: 1500}]

- text:
    en: A man behind the petrol station has a bag of vitamins.
    fi: Huoltoaseman takana on mies, jolla on kassillinen vitamiineja.
  choices:
    - text: {en: "No, thank you", fi: Ei kiitos}
    - text: {en: Ask no questions, fi: Älä kysele}
      odds: [{chance: 40, growth: 10}, {chance: 60, doses: 3}]

- text:
    en: Your shoulder clicks in time with the radio.
    fi: Olkapää naksuu radion tahdissa.
  choices:
    - text: {en: Let it mend, fi: Anna sen parantua}
      odds: [{sore_upper: 6}]
    - text: {en: Turn the radio up, fi: Laita radio kovemmalle}
      odds: [{chance: 65}, {chance: 35, sore_upper: 12, upper: -0.4}]

- text:
    en: A friend is moving house. Fifth floor, no lift, one piano.
    fi: Kaveri muuttaa. Viides kerros, ei hissiä, yksi piano.
  choices:
    - text: {en: Carry the piano, fi: Kanna piano}
      odds: [{chance: 75, lower: 0.4, slices: 1}, {chance: 25, sore_lower: 8, slices: 1}]
    - text: {en: Hold the door, fi: Pidä ovea auki}

- text:
    en: Grandmother needs firewood for the winter. And for the next one.
    fi: Mummo tarvitsee polttopuut talveksi. Ja seuraavaksi.
  choices:
    - text: {en: Split all of it, fi: Halko kaikki}
      odds: [{upper: 0.4, slices: 2, fat: 1}]
    - text: {en: Order a delivery, fi: Tilaa kuorma}

- text:
    en: Midsummer at the lake. It is nine degrees, and raining.
    fi: Juhannus mökillä. Yhdeksän astetta ja sataa.
  choices:
    - text: {en: Celebrate properly, fi: Juhli kunnolla}
      odds: [{slices: 2, fat: 2, growth: 10}]
    - text: {en: Row to the gym, fi: Souda salille}
      odds: [{chance: 60, upper: 0.2}, {chance: 40, slices: 3}]

- text:
    en: An old coach offers advice. He last spoke in 1987.
    fi: Vanha valmentaja tarjoaa neuvoja. Edellisen kerran hän puhui vuonna 1987.
  choices:
    - text: {en: Wait for him to begin, fi: "Odota, että hän aloittaa"}
      odds: [{chance: 70, slices: 2, growth: 20}, {chance: 30, slices: 2}]
    - text: {en: "Nod, and leave", fi: Nyökkää ja poistu}

- text:
    en: The gym is closed for plumbing. The sign says "soon".
    fi: Sali on kiinni putkiremontin takia. Lapussa lukee "pian".
  choices:
    - text: {en: Wait, fi: Odota}
      odds: [{chance: 50, slices: 1}, {chance: 50, slices: 4}]
    - text: {en: Lift things in the garage, fi: Nostele tavaroita tallissa}
      odds: [{growth: -10}]

- text:
    en: A posing class is held in the church basement, after the choir.
    fi: Seurakuntatalon kellarissa on poseerauskurssi kuoron jälkeen.
  choices:
    - text: {en: Attend, fi: Osallistu}
      odds: [{slices: 2, favour: 0.9}]
    - text: {en: Use the hall mirror, fi: Käytä eteisen peiliä}

- text:
    en: The fake tan is half price. The label says decking oil.
    fi: Kisaväri on puoleen hintaan. Purkissa lukee terassiöljy.
  choices:
    - text: {en: Two coats, fi: Kaksi kerrosta}
      odds: [{chance: 60, favour: 0.9}, {chance: 40, favour: -0.9}]
    - text: {en: Stay pale, fi: Pysy kalpeana}

- text:
    en: The quark in the fridge expired on Tuesday. It does not say which.
    fi: Jääkaapin rahka vanheni tiistaina. Ei tiedetä, minä tiistaina.
  choices:
    - text: {en: Eat it, fi: Syö se}
      odds: [{chance: 65, calories: 1800}, {chance: 35, slices: 2, fat: -2, calories: -3000}]
    - text: {en: Go without, fi: Ole ilman}
      odds: [{calories: -800}]

- text:
    en: Your car is in a snowdrift. So is the tow truck.
    fi: Auto on hangessa. Niin on hinausautokin.
  choices:
    - text: {en: Push them both out, fi: Työnnä molemmat irti}
      odds: [{chance: 70, lower: 0.3, calories: -800}, {chance: 30, sore_lower: 7}]
    - text: {en: Wait for spring, fi: Odota kevättä}
      odds: [{slices: 2}]

- text:
    en: A cruise to Sweden. The buffet has no closing time.
    fi: Ruotsinristeily. Buffet ei mene koskaan kiinni.
  choices:
    - text: {en: Get your money's worth, fi: Syö koko rahan edestä}
      odds: [{fat: 4, calories: 3000, slices: 1}]
    - text: {en: Stay on deck, fi: Pysy kannella}
      odds: [{slices: 1, fat: -1}]

- text:
    en: The local paper wants an interview. It may take whole sentences.
    fi: Paikallislehti haluaa haastattelun. Siinä voi tarvita kokonaisia lauseita.
  choices:
    - text: {en: Say something, fi: Sano jotakin}
      odds: [{chance: 70, favour: 0.6}, {chance: 30, favour: -0.5}]
    - text: {en: Flex in silence, fi: Pullistele vaiti}
      odds: [{favour: 0.1}]

- text:
    en: Someone is doing curls in the only squat rack.
    fi: Joku tekee hauiskääntöjä ainoassa kyykkytelineessä.
  choices:
    - text: {en: Wait politely, fi: Odota kohteliaasti}
      odds: [{sore_lower: 5}]
    - text: {en: Speak to a stranger, fi: Puhu vieraalle ihmiselle}
      odds: [{chance: 70}, {chance: 30, slices: 3}]

- text:
    en: The ice swimmers have kept a hole for you.
    fi: Avantouimarit ovat varanneet sinulle avannon.
  choices:
    - text: {en: Get in, fi: Pulahda}
      odds: [{chance: 70, growth: 10}, {chance: 30, slices: 3}]
    - text: {en: Hold their towels, fi: Pitele pyyhkeitä}

- text:
    en: November. The sun is expected back in March.
    fi: Marraskuu. Aurinkoa odotetaan takaisin maaliskuussa.
  choices:
    - text: {en: Hibernate a little, fi: Nuku vähän talviunta}
      odds: [{slices: 2, fat: 1}]
    - text: {en: "Go on, out of spite", fi: Jatka sisulla}
      odds: [{chance: 50, growth: 6}, {chance: 50, growth: -14}]

- text:
    en: The bilberries are ripe, and you know a place.
    fi: Mustikat ovat kypsiä, ja sinä tiedät paikan.
  choices:
    - text: {en: Squat for two buckets, fi: Kyyki kaksi ämpärillistä}
      odds: [{lower: 0.2, fat: -1.5, slices: 2}]
    - text: {en: Buy a pie, fi: Osta piirakka}
      odds: [{fat: 1, calories: 1200}]

- text:
    en: A cousin's wedding. You no longer fit the suit.
    fi: Serkun häät. Puku ei mahdu enää päälle.
  choices:
    - text: {en: Fast until it fits, fi: "Paastoa, kunnes se mahtuu"}
      odds: [{fat: -2.5, upper: -0.2, calories: -3000}]
    - text: {en: Go in a tracksuit, fi: Mene verkkareissa}
      odds: [{fat: 1.5, calories: 1500}]

- text:
    en: A new record is within reach, and someone is filming.
    fi: Ennätys on lähellä, ja joku kuvaa.
  choices:
    - text: {en: Add one more plate, fi: Lisää vielä yksi kiekko}
      odds: [{chance: 55, upper: 0.5}, {chance: 45, sore_upper: 9}]
    - text: {en: Lift as planned, fi: Nosta suunnitelman mukaan}
