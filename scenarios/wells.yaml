# Points for holding ground round after round, and a set-up that the players choose.
format: 1
title: {en: Three wells, fr: Les trois puits}
briefing:
  en: >-
    Two thirsty patrols have reached the same wells, and there is water for one. At the end of each round, a side that
    controls two of the three draws a point. Five points win.


    LRDG: choose where your sniper lies up, and be first to the water.


    Italy: you set up second, so place your machine gun to answer him. A well changes hands only once its guards are
    gone.
  fr: >-
    Deux patrouilles assoiffées arrivent aux mêmes puits, et il n'y a d'eau que pour une. À la fin de chaque manche, le
    camp qui en contrôle deux sur trois marque un point. Il en faut cinq pour gagner.


    LRDG : choisissez le poste de votre tireur d'élite, et arrivez les premiers à l'eau.


    Italie : vous vous placez en second, alors installez votre mitrailleur en conséquence. Un puits ne change de mains
    qu'une fois ses gardiens partis.
roster: north-africa
initiative: lrdg
round_limit: 16
at_limit: points
stagger: columns
tiles:
  wadi: {at: [0, 1], terrain: scrub, name: {en: Wadi, fr: Oued}}
  dunes: {at: [1, 0], terrain: dunes, name: Dunes}
  thorns: {at: [1, 1], terrain: scrub, name: {en: Thorns, fr: Épineux}}
  stones: {at: [1, 2], terrain: rocks, name: {en: Stones, fr: Pierrier}}
  north: {at: [2, 0], terrain: desert, name: {en: North well, fr: Puits nord}}
  deep: {at: [2, 1], terrain: desert, name: {en: Deep well, fr: Grand puits}}
  south: {at: [2, 2], terrain: desert, name: {en: South well, fr: Puits sud}}
  tomb: {at: [3, -1], terrain: rocks, name: {en: Tomb, fr: Tombeau}}
  fold: {at: [3, 0], terrain: scrub, name: {en: Sheepfold, fr: Bergerie}}
  drift: {at: [3, 1], terrain: dunes, name: {en: Drift, fr: Sables}}
  track: {at: [4, 1], terrain: scrub, name: {en: Track, fr: Piste}}
events:
  lrdg-draws:
    name: {en: Water for the LRDG, fr: De l'eau pour le LRDG}
    side: lrdg
    when: round-end
    if: {control: {count: 2, of: [north, deep, south]}}
    repeat: true
    do:
      - points: 1
  italy-draws:
    name: {en: Water for Italy, fr: De l'eau pour l'Italie}
    side: italy
    when: round-end
    if: {control: {count: 2, of: [north, deep, south]}}
    repeat: true
    do:
      - points: 1
sides:
  lrdg:
    deck: {warrant-officer: 1, staff-sergeant: 2, sergeant: 2, sniper: 1, fog: 3}
    supply: {staff-sergeant: 1, sergeant: 1}
    units:
      staff-sergeant: wadi
      sergeant: wadi
      sniper: {tile: [dunes, stones]}
    scouted: [dunes, thorns, north, deep, south]
    victory:
      - points: 5
  italy:
    deck: {platoon-sergeant: 1, rifleman: 2, crewman: 2, machine-gunner: 1, fog: 3}
    supply: {rifleman: 2, crewman: 2, machine-gunner: 2}
    units:
      rifleman: track
      crewman: track
      machine-gunner: {tile: [tomb, drift]}
    scouted: [fold, drift, north, deep, south]
    victory:
      - points: 5
