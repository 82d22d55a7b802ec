format: 1
game: shippuden
title: Z8. Hand Signs
notes: >-
  One point and a Hand Sign give 3 Chakra. The bought Hand Sign stays P1's, and the played one returns to the stack,
  which ends at 11 as it began.
P1:
  character: Naruto
  hand: [Punch, Hand Sign]
  deck: [Punch x5]
P2: Jiraiya
moves:
  - P1 plays Punch into a Starter point
  - P1 plays Hand Sign
  - P1 buys Hand Sign
  - P1 ends the turn
