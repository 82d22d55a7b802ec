format: 1
game: shippuden
title: Z13. A face-down Character
notes: >-
  No point can be filled, so this hand gives 2 Power and 2 Chakra, and Dark Naruto adds nothing.
P1:
  character: Naruto
  faceDown: until their turn ends
  hand: [Punch x2, Hand Sign, Dark Naruto]
P2: Jiraiya
moves:
  - P1 plays Punch
  - P1 plays Punch
  - P1 plays Hand Sign
  - P1 plays Dark Naruto
