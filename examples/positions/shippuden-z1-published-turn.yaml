format: 1
game: shippuden
title: "Z1. The published turn: 8 Power, 4 Chakra"
notes: >-
  Kakashi borrows Dark Naruto into the last point. Naruto's ability then brings Nagato from 11 down to 8.
lineUp: [Dark Naruto]
archenemy: Nagato
P1:
  character: Naruto
  hand: [Punch x2, Danzo, Kakashi, Vulnerability]
  deck: [Punch x5, Vulnerability x2]
P2:
  character: Jiraiya
  hand: [Punch x5]
moves:
  - P1 plays Punch into a Starter point
  - P1 plays Punch
  - P1 plays Danzo into an Enemy point
  - P2 chooses Punch
  - P1 plays Kakashi into an Ally point
  - P1 chooses option 2
  - P1 borrows Dark Naruto
  - P1 uses Naruto
  - P1 defeats Nagato
