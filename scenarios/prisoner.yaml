# An alarm track, a camp that cannot fight until it wakes, and a soldier whom an event brings on.
format: 1
title: {en: Not a sound, fr: Pas un bruit}
briefing:
  en: >-
    The patrol has taken a driver who knows every convoy route, and two of his friends have followed it to its camp.


    Italy: free him at the tent, and get him away by the wadi. Loose stones and shots make noise, and the way over the
    sand is long.


    LRDG: nobody can move or shoot until the noise reaches 3, or day breaks in round 4. Then eliminate the driver, or
    keep him until time runs out.
  fr: >-
    La patrouille a capturé un pilote qui connaît tous les itinéraires des convois, et deux de ses camarades l'ont
    suivie jusqu'à son bivouac.


    Italie : libérez-le sous la tente, puis faites-le fuir par l'oued. Les cailloux et les tirs font du bruit, et le
    détour par le sable est long.


    LRDG : personne ne bouge ni ne tire avant que le bruit n'atteigne 3, ou que le jour ne se lève, à la manche 4.
    Éliminez alors le pilote, ou retenez-le jusqu'à la dernière manche.
roster: north-africa
initiative: italy
round_limit: 16
at_limit: lrdg
tiles:
  knoll: {at: [2, 0], terrain: hill, name: {en: Knoll, fr: Mamelon}}
  trucks: {at: [3, 0], terrain: scrub, name: {en: Trucks, fr: Camions}}
  fire: {at: [4, 0], terrain: desert, name: {en: Camp fire, fr: Feu de camp}}
  wadi: {at: [0, 1], terrain: scrub, name: {en: Wadi, fr: Oued}}
  scree: {at: [1, 1], terrain: rocks, name: {en: Scree, fr: Éboulis}}
  shingle: {at: [2, 1], terrain: desert, name: {en: Shingle, fr: Galets}}
  tent: {at: [3, 1], terrain: scrub, name: {en: Tent, fr: Tente}}
  drift: {at: [1, 2], terrain: dunes, name: {en: Drift, fr: Sables}}
  hollow: {at: [2, 2], terrain: dunes, name: {en: Hollow, fr: Creux}}
  dunes: {at: [3, 2], terrain: dunes, name: Dunes}
exits:
  - {tile: wadi, side: italy, units: all}
tracks:
  noise: {start: 0, name: {en: Noise, fr: Bruit}}
events:
  stones:
    name: {en: Loose stones, fr: Cailloux}
    text: {en: A stone rolls away., fr: Une pierre roule.}
    side: italy
    when: {enters: [scree, shingle]}
    repeat: true
    do:
      - track: {noise: 1}
  shot:
    name: {en: A shot in the night, fr: Un coup de feu dans la nuit}
    side: italy
    when: {action: [attack]}
    repeat: true
    do:
      - track: {noise: 3}
  freed:
    name: {en: Cutting the ropes, fr: Couper les liens}
    side: italy
    when: {card: [scout, rifleman], tiles: [tent]}
    do:
      - arrive: [driver]
      - track: {noise: 1}
  alarm:
    name: {en: Alarm, fr: Alerte}
    text: {en: The camp is awake., fr: Le bivouac est debout.}
    if: {any: [{track: {noise: 3}}, {round: 4}]}
modifiers:
  asleep:
    name: {en: Fast asleep, fr: Sommeil profond}
    side: lrdg
    while: {not: {fired: [alarm]}}
    forbid: [move, stalk, attack, suppress]
sides:
  lrdg:
    deck: {warrant-officer: 1, sniper: 1, sergeant: 2, machine-gunner: 1, fog: 4}
    supply: {sniper: 1, sergeant: 1, machine-gunner: 2}
    units: {sniper: knoll, sergeant: trucks, machine-gunner: fire}
    victory:
      - eliminate: [driver]
  italy:
    deck: {squad-leader: 1, scout: 3, rifleman: 2, fog: 2}
    supply: {scout: 1, rifleman: 2, fog: 6}
    units:
      scout: wadi
      rifleman: wadi
      driver: {tile: tent, enters: on-event, cards: {driver: 4}}
    victory:
      - escape: [driver]
