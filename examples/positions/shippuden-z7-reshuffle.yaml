format: 1
game: shippuden
title: Z7. A deck is shuffled only when a card is needed
notes: >-
  P1 draws the last five cards and does not shuffle. P2 draws two, shuffles nine and draws three more, which leaves six.
P1:
  character: Naruto
  deck: [Punch x5]
  discard: [Punch x2, Vulnerability x3, Kick x3]
P2:
  character: Jiraiya
  deck: [Punch x2]
  discard: [Punch x5, Vulnerability x3, Kick]
moves:
  - P1 ends the turn
  - P2 ends the turn
