# A rescue under air attack: boarding a vehicle, and the aircraft.
format: 1
title: {en: One man missing, fr: Un homme manque à l'appel}
briefing:
  en: >-
    The staff sergeant walked away from a burnt-out truck and lies exhausted under the palms. An aircraft has seen his
    tracks. LRDG: he cannot cross unscouted ground, so drive out, fetch him, and get both him and the scout away by
    the camp. Failing that, eliminate both men of the search party. Italy: eliminate either the fugitive or his
    rescuer, or keep them out in the desert until time runs out.
  fr: >-
    Le sergent-chef a quitté à pied son camion en flammes et gît, épuisé, sous les palmiers. Un avion a repéré ses
    traces. LRDG : il ne peut pas traverser un terrain inexploré. Allez le chercher en jeep, puis faites-le fuir par
    le bivouac, ainsi que l'éclaireur. À défaut, éliminez les deux hommes lancés à sa recherche. Italie : éliminez le
    fugitif ou son sauveteur, ou retenez-les dans le désert jusqu'à la dernière manche.
roster: north-africa
initiative: lrdg
round_limit: 14
at_limit: italy
tiles:
  camp: {at: [-1, 0], terrain: scrub, name: {en: Camp, fr: Bivouac}}
  wadi: {at: [0, 0], terrain: scrub, name: {en: Wadi, fr: Oued}}
  gravel: {at: [1, 0], terrain: desert, name: {en: Gravel, fr: Reg}}
  acacias: {at: [2, 0], terrain: scrub, name: Acacias}
  crag: {at: [3, 0], terrain: hill, name: {en: Crag, fr: Piton}}
  dunes: {at: [0, 1], terrain: dunes, name: Dunes}
  pan: {at: [1, 1], terrain: desert, name: {en: Salt pan, fr: Sebkha}}
  wreck: {at: [2, 1], terrain: scrub, name: {en: Wreck, fr: Épave}}
  palms: {at: [3, 1], terrain: oasis, name: {en: Palms, fr: Palmiers}}
  stones: {at: [2, 2], terrain: rocks, name: {en: Stones, fr: Pierrier}}
  track: {at: [3, 2], terrain: desert, name: {en: Track, fr: Piste}}
  thorns: {at: [4, 2], terrain: scrub, name: {en: Thorns, fr: Épineux}}
  well: {at: [2, 3], terrain: scrub, name: {en: Dry well, fr: Puits sec}}
  post: {at: [3, 3], terrain: building, name: {en: Post, fr: Poste}}
exits:
  - {tile: camp, side: lrdg, units: all}
sides:
  lrdg:
    deck: {lieutenant: 1, staff-sergeant: 2, scout: 2, sniper: 2, fog: 2}
    supply: {staff-sergeant: 2, scout: 2, sniper: 2, fog: 6}
    units:
      staff-sergeant: {tile: palms, suppressed: true}
      sniper: stones
    vehicles:
      jeep: {tile: camp, crew: {driver: scout}}
    victory:
      - escape: [staff-sergeant, scout]
      - eliminate: 2
  italy:
    deck: {squad-leader: 1, aircraft: 1, scout: 2, rifleman: 2, fog: 3}
    supply: {scout: 2, rifleman: 2, fog: 5}
    units: {scout: post, rifleman: post}
    victory:
      - eliminate: {count: 1, of: [staff-sergeant, scout]}
