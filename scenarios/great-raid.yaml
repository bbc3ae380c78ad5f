# The full game: 22 tiles, six structures, and most of both armies.
format: 1
title: {en: The depot at Bir Tamezlan, fr: Le dépôt de Bir Tamezlan}
briefing:
  en: >-
    Everything that the coast army needs passes through Bir Tamezlan, and the whole patrol has come to burn it.


    LRDG: you cannot be everywhere, so choose your targets. Wreck four points' worth and get the patrol truck or the
    jeep away, or stay and wreck seven.


    Italy: you have an aircraft overhead and a tank on the coast road. Secure four points' worth before it burns, or
    eliminate three raiders. If time runs out, the depot is saved.
  fr: >-
    Tout le ravitaillement de l'armée du littoral passe par Bir Tamezlan, et la patrouille au complet vient y mettre
    le feu.


    LRDG : vous ne pouvez pas être partout, choisissez vos cibles. Marquez quatre points de destructions et faites
    fuir le camion de patrouille ou la jeep, ou restez jusqu'à en marquer sept.


    Italie : un avion vous couvre et un char arrive par la route côtière. Contrôlez des structures valant quatre
    points avant qu'elles ne brûlent, ou éliminez trois assaillants. Si le temps vient à manquer, le dépôt est sauvé.
roster: north-africa
initiative: lrdg
round_limit: 13
at_limit: italy
tiles:
  north: {at: [1, 0], terrain: desert, name: {en: North track, fr: Piste nord}}
  cairn: {at: [2, 0], terrain: hill, name: Cairn}
  aerials: {at: [3, 0], terrain: scrub, name: {en: Aerials, fr: Antennes}}
  fort: {at: [4, 0], terrain: building, name: Fort}
  wadi: {at: [0, 1], terrain: scrub, name: {en: Wadi, fr: Oued}}
  gravel: {at: [1, 1], terrain: desert, name: {en: Gravel, fr: Reg}}
  gate: {at: [2, 1], terrain: scrub, name: {en: Gate, fr: Porte}}
  yard: {at: [3, 1], terrain: desert, name: {en: Yard, fr: Cour}}
  village: {at: [4, 1], terrain: building, name: Village}
  camp: {at: [0, 2], terrain: scrub, name: {en: Camp, fr: Bivouac}}
  boulders: {at: [1, 2], terrain: rocks, name: {en: Boulders, fr: Blocs}}
  well: {at: [2, 2], terrain: oasis, name: {en: Well, fr: Puits}}
  sheds: {at: [3, 2], terrain: scrub, name: {en: Sheds, fr: Hangars}}
  market: {at: [4, 2], terrain: scrub, name: {en: Market, fr: Marché}}
  road: {at: [5, 2], terrain: desert, name: {en: Coast road, fr: Route côtière}}
  pan: {at: [0, 3], terrain: desert, name: {en: Salt pan, fr: Sebkha}}
  thorns: {at: [1, 3], terrain: scrub, name: {en: Thorns, fr: Épineux}}
  strip: {at: [2, 3], terrain: desert, name: {en: Airstrip, fr: Terrain}}
  pits: {at: [3, 3], terrain: scrub, name: {en: Pits, fr: Fosses}}
  palms: {at: [4, 3], terrain: oasis, name: {en: Palms, fr: Palmiers}}
  dunes: {at: [2, 4], terrain: dunes, name: Dunes}
  ridge: {at: [3, 4], terrain: hill, name: {en: Ridge, fr: Crête}}
structures:
  mast: {tile: aerials, defence: 6, points: 2, name: {en: Radio mast, fr: Mât radio}}
  pump: {tile: well, defence: 7, points: 1, name: {en: Pump, fr: Pompe}}
  bomber: {tile: strip, defence: 6, points: 1, name: {en: Bomber, fr: Bombardier}}
  lorries: {tile: yard, defence: 5, points: 1, name: {en: Lorries, fr: Camions}}
  shells: {tile: sheds, defence: 7, points: 1, name: {en: Shells, fr: Obus}}
  fuel: {tile: pits, defence: 6, points: 2, name: {en: Fuel, fr: Carburant}}
exits:
  - {tile: north, side: lrdg, units: all, opens: {points: 4}}
  - {tile: camp, side: lrdg, units: all, opens: {points: 4}}
sides:
  lrdg:
    deck: {lieutenant: 1, warrant-officer: 1, staff-sergeant: 1, sergeant: 1, scout: 1, sniper: 1, engineer: 2, saboteur: 2, machine-gunner: 1, antitank-rifleman: 1, fog: 1}
    supply: {staff-sergeant: 2, sergeant: 3, scout: 3, sniper: 2, engineer: 2, saboteur: 2, machine-gunner: 2, antitank-rifleman: 3, fog: 7}
    units:
      sniper: boulders
    vehicles:
      truck: {tile: camp, crew: {driver: scout, gun: machine-gunner, back: engineer}}
      jeep: {tile: north, crew: {driver: sergeant, gun: saboteur}}
      gun-truck: {tile: pan, enters: 3, crew: {driver: staff-sergeant, gun: antitank-rifleman}}
    victory:
      - {points: 4, escape: {count: 1, of: [truck, jeep]}}
      - points: 7
  italy:
    deck: {platoon-sergeant: 1, squad-leader: 1, aircraft: 1, scout: 2, rifleman: 2, machine-gunner: 1, antitank-rifleman: 1, driver: 2, gunner: 1, fog: 2}
    supply: {tank-commander: 1, scout: 2, rifleman: 2, machine-gunner: 3, antitank-rifleman: 3, driver: 2, gunner: 3, crewman: 3, fog: 6}
    units: {scout: village, rifleman: village, machine-gunner: fort, antitank-rifleman: palms}
    vehicles:
      medium-tank: {tile: road, enters: 5, crew: {driver: driver, turret: gunner, hull: crewman}}
    victory:
      - points: 4
      - eliminate: 3
