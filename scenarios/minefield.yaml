# A minefield: an event that attacks, a modifier that halts, and a card with one more use.
format: 1
title: {en: The way home is mined, fr: Le retour est miné}
briefing:
  en: >-
    The gap was open when the patrol went out. It has been mined since, and a car is following the tracks.


    LRDG: get the truck away by the pass. Wait under fire while the engineer lifts the mines, or drive on and hope.


    Italy: destroy the truck, or hold it up until time runs out. Your men know the safe lanes.
  fr: >-
    La trouée était libre à l'aller. Elle a été minée depuis, et une voiture suit les traces de la patrouille.


    LRDG : faites fuir le camion par le col. Attendez sous le feu que le sapeur ait déminé, ou foncez en croisant les
    doigts.


    Italie : détruisez le camion, ou retenez-le jusqu'à la dernière manche. Vos hommes connaissent les passages sûrs.
roster: north-africa
initiative: lrdg
round_limit: 20
at_limit: italy
tiles:
  stakes: {at: [2, 0], terrain: desert, name: {en: Stakes, fr: Piquets}}
  pan: {at: [3, 0], terrain: desert, name: {en: Salt pan, fr: Sebkha}}
  acacias: {at: [4, 0], terrain: scrub, name: Acacias}
  track: {at: [-1, 1], terrain: desert, name: {en: Track, fr: Piste}}
  wadi: {at: [0, 1], terrain: scrub, name: {en: Wadi, fr: Oued}}
  fence: {at: [1, 1], terrain: scrub, name: {en: Fence, fr: Clôture}}
  outcrop: {at: [2, 1], terrain: rocks, name: {en: Outcrop, fr: Éperon}}
  gap: {at: [3, 1], terrain: desert, name: {en: Gap, fr: Trouée}}
  pass: {at: [4, 1], terrain: scrub, name: {en: Pass, fr: Col}}
  wreck: {at: [2, 2], terrain: scrub, name: {en: Wreck, fr: Épave}}
  thorns: {at: [3, 2], terrain: scrub, name: {en: Thorns, fr: Épineux}}
  pillbox: {at: [3, 3], terrain: building, name: {en: Pillbox, fr: Casemate}}
exits:
  - {tile: pass, side: lrdg, units: all}
events:
  mine:
    name: Mine
    text: {en: The ground erupts., fr: Le sol explose.}
    side: lrdg
    when: {enters: [stakes, pan, wreck, thorns]}
    if: {not: {fired: [cleared]}}
    repeat: true
    do:
      - attack: {dice: 2, target: it}
      - suppress: it
  cleared:
    name: {en: Lifting the mines, fr: Déminage}
    text: {en: White tape marks a way through., fr: Un ruban blanc balise le passage.}
    side: lrdg
    when: {card: [engineer], tiles: [fence, stakes, pan, wreck, thorns]}
    roll: 8
modifiers:
  minefield:
    name: {en: Minefield, fr: Champ de mines}
    side: lrdg
    while: {not: {fired: [cleared]}}
    halt: [stakes, pan, wreck, thorns]
sides:
  lrdg:
    deck: {scout: 3, engineer: 3, machine-gunner: 1, fog: 3}
    supply: {fog: 5}
    vehicles:
      truck: {tile: wadi, crew: {driver: scout, gun: machine-gunner, back: engineer}}
    victory:
      - escape: [truck]
  italy:
    deck: {squad-leader: 1, machine-gunner: 2, fog: 2}
    supply: {machine-gunner: 2, fog: 3}
    units: {machine-gunner: pillbox}
    vehicles:
      patrol-car: {tile: track, enters: 2, crew: {driver: scout, gun: rifleman}, cards: {scout: 2, rifleman: 2}}
    victory:
      - eliminate: [truck]
