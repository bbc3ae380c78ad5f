# A rescue under air attack: boarding a vehicle, and the aircraft.
format: 1
title: {en: One man missing, fr: Un homme manque à l'appel}
briefing:
  en: >-
    The staff sergeant walked away from a burnt-out truck and lies exhausted under the palms. An aircraft has seen his
    tracks.


    LRDG: he cannot cross unscouted ground, so drive out, fetch him, and get him away by the camp. Your sniper can
    only thin out the pursuit.


    Italy: eliminate the fugitive, destroy the jeep that has come for him, or keep him out in the desert until time
    runs out.
  fr: >-
    Le sergent-chef a quitté à pied son camion en flammes et gît, épuisé, sous les palmiers. Un avion a repéré ses
    traces.


    LRDG : il ne peut pas traverser un terrain inexploré. Allez le chercher, puis faites-le fuir par le bivouac. Votre
    tireur d'élite ne peut que gêner les poursuivants.


    Italie : éliminez le fugitif, détruisez la jeep venue à son secours, ou retenez-le dans le désert jusqu'à la
    dernière manche.
roster: north-africa
initiative: lrdg
round_limit: 14
at_limit: italy
tiles:
  camp: {at: [-1, 0], terrain: scrub, name: {en: Camp, fr: Bivouac}}
  wadi: {at: [0, 0], terrain: scrub, name: {en: Wadi, fr: Oued}}
  gravel: {at: [1, 0], terrain: desert, name: {en: Gravel, fr: Reg}}
  acacias: {at: [2, 0], terrain: scrub, name: Acacias}
  crag: {at: [1, 2], terrain: hill, name: {en: Crag, fr: Piton}}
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
    deck: {lieutenant: 1, staff-sergeant: 2, scout: 2, sniper: 1, fog: 2}
    supply: {staff-sergeant: 2, scout: 2, sniper: 3, fog: 6}
    units:
      staff-sergeant: {tile: palms, suppressed: true}
      sniper: stones
    vehicles:
      jeep: {tile: camp, crew: {driver: scout}}
    victory:
      - escape: [staff-sergeant]
  italy:
    deck: {squad-leader: 1, aircraft: 1, scout: 2, rifleman: 2, fog: 6}
    supply: {scout: 2, rifleman: 2, fog: 2}
    units:
      scout: {tile: thorns, enters: 2}
      rifleman: post
    victory:
      - eliminate: [staff-sergeant]
      - eliminate: [jeep]
