# A token that either side may carry off, and that weighs its carrier down.
format: 1
title: {en: The courier's case, fr: La mallette du courrier}
briefing:
  en: >-
    A courier plane has come down between the lines, with a steel case of ciphers aboard. Whoever carries it is slow,
    cannot shoot, and is easy to hit.


    LRDG: you are nearer. Pick the case up and flee with it by the gully. Once you have it, an aircraft will hunt you.


    Italy: bring the carrier down and flee with the case by the road, or keep it in the desert until time runs out.
  fr: >-
    Un avion de liaison s'est écrasé entre les lignes, avec une mallette blindée pleine de codes. Celui qui la porte est
    lent, ne peut pas tirer et fait une cible facile.


    LRDG : vous êtes les plus proches. Ramassez la mallette et fuyez avec elle par le ravin. Dès que vous l'aurez, un
    avion vous prendra en chasse.


    Italie : abattez le porteur et fuyez avec la mallette par la route, ou empêchez-la de quitter le désert jusqu'à la
    dernière manche.
roster: north-africa
initiative: lrdg
round_limit: 14
at_limit: italy
stagger: columns
tiles:
  gully: {at: [0, 1], terrain: rocks, name: {en: Gully, fr: Ravin}}
  dunes: {at: [1, 0], terrain: dunes, name: Dunes}
  thorns: {at: [1, 1], terrain: scrub, name: {en: Thorns, fr: Épineux}}
  cairn: {at: [2, 0], terrain: hill, name: Cairn}
  gravel: {at: [2, 1], terrain: desert, name: {en: Gravel, fr: Reg}}
  stones: {at: [2, 2], terrain: rocks, name: {en: Stones, fr: Pierrier}}
  furrow: {at: [3, 0], terrain: desert, name: {en: Furrow, fr: Sillon}}
  wreck: {at: [3, 1], terrain: scrub, name: {en: Wreck, fr: Épave}}
  flats: {at: [4, 1], terrain: desert, name: {en: Flats, fr: Plaine}}
  palms: {at: [4, 2], terrain: oasis, name: {en: Palms, fr: Palmiers}}
  road: {at: [5, 1], terrain: scrub, name: {en: Road, fr: Route}}
exits:
  - {tile: gully, side: lrdg, units: all}
  - {tile: road, side: italy, units: all}
tokens:
  case: {tile: wreck, name: {en: Cipher case, fr: Mallette}}
events:
  hunt:
    name: {en: Air search, fr: Recherche aérienne}
    text: {en: An engine drones overhead., fr: Un moteur ronronne dans le ciel.}
    side: italy
    if: {enemy: {carry: [case]}}
    do:
      - gain: {aircraft: 1}
modifiers:
  burden:
    name: {en: Heavy load, fr: Lourde charge}
    carrying: case
    actions: {scout: -1}
    forbid: [attack, suppress]
    defence: -2
sides:
  lrdg:
    deck: {lieutenant: 1, scout: 2, saboteur: 2, sniper: 1, fog: 2}
    supply: {scout: 1, saboteur: 1, sniper: 1, fog: 6}
    units: {scout: thorns, saboteur: gravel, sniper: dunes}
    victory:
      - recover: [case]
  italy:
    deck: {squad-leader: 1, scout: 2, rifleman: 2, machine-gunner: 2, fog: 3}
    supply: {scout: 1, rifleman: 1, machine-gunner: 1, fog: 5}
    units: {scout: road, rifleman: road, machine-gunner: road}
    victory:
      - recover: [case]
