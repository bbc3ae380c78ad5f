# A meeting of two columns, which may be drawn.
format: 1
title: The two wells
roster: north-africa
tiles:
  west: {at: [0, 0], terrain: desert}
  rise: {at: [1, 0], terrain: hill}
  stones: {at: [2, 0], terrain: rocks}
  bank: {at: [3, 0], terrain: scrub}
  east: {at: [4, 0], terrain: desert}
  camp: {at: [0, 1], terrain: scrub}
  flat: {at: [1, 1], terrain: desert}
  upper: {at: [2, 1], terrain: oasis}
  plain: {at: [3, 1], terrain: desert}
  post: {at: [4, 1], terrain: scrub}
  dunes: {at: [0, 2], terrain: dunes}
  thorns: {at: [1, 2], terrain: scrub}
  ruin: {at: [2, 2], terrain: building}
  scrub: {at: [3, 2], terrain: scrub}
  drift: {at: [4, 2], terrain: dunes}
  pan: {at: [0, 3], terrain: desert}
  wadi: {at: [1, 3], terrain: scrub}
  lower: {at: [2, 3], terrain: oasis}
  gravel: {at: [3, 3], terrain: desert}
  road: {at: [4, 3], terrain: desert}
  crag: {at: [2, 4], terrain: hill}
round_limit: 12
structures:
  pump: {tile: upper, defence: 8, points: 1}
objectives: {lower: 1, ruin: 1}
sides:
  lrdg:
    deck: {lieutenant: 1, sergeant: 2, scout: 2, saboteur: 1, machine-gunner: 1, fog: 3}
    supply: {sergeant: 2, scout: 2, saboteur: 3, machine-gunner: 3, fog: 5}
    units: {saboteur: dunes, machine-gunner: camp}
    vehicles:
      jeep: {tile: west, crew: {driver: scout, gun: sergeant}}
    victory:
      - points: 3
      - {points: 1, eliminate: 2}
  italy:
    deck: {squad-leader: 1, platoon-sergeant: 1, scout: 2, rifleman: 2, machine-gunner: 1, crewman: 1, fog: 3}
    supply: {scout: 2, rifleman: 2, machine-gunner: 3, crewman: 3, fog: 5}
    units: {machine-gunner: post, crewman: drift}
    vehicles:
      patrol-car: {tile: road, crew: {driver: scout, back: rifleman}}
    victory:
      - points: 3
      - {occupy: {tile: camp}, casualties: 5}
