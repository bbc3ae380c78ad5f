# The roster that roster.yaml extends. Never edit this file.
format: 1
terrain:
  sand: {cover: 0}
sides:
  lrdg:
    cards:
      chief: {initiative: 9, copies: 1, actions: [bolster 2 A, command 2, inspire 1 A, maneuver 1]}
      guide: {initiative: 6, defence: 5, copies: 4, squad: A, actions: [scout 2, attack 1, recon, conceal]}
      sapper: {initiative: 5, defence: 4, copies: 4, squad: A, actions: [stalk 1, demolish 2, repair 1]}
  italy:
    cards:
      plane: {initiative: 8, actions: [strafe 1]}
      guard: {initiative: 5, defence: 4, actions: [move 1, attack 1, control]}
      gunner: {initiative: 3, defence: 4, actions: [move 1, suppress 2, antitank 1]}
