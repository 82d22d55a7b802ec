format: 1
game: shippuden
title: Z2. The same hand, taking +3
notes: >-
  That makes 7 Power and 3 Chakra. With the ability Nagato costs 8: one short.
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
  - P1 chooses option 1
  - P1 uses Naruto
