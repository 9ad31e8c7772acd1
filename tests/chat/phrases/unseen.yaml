# Model-written once the vocabulary was finished, and never used to tune it. The format is in ../phrases.ts.
members: [{ name: Nadia, approver: true }, { name: Finn }, { name: Grace }, { name: Tom }]
chores:
  Load dishwasher: Finn
  Feed Pickle: Finn
  Trumpet practice: Finn
  Tidy playroom: Finn
  Wheelie bins: Finn
  Fold the towels: Grace
  Lay the table: Grace
  Water the garden: Grace
  Brush hair: Grace
  Science homework: Grace
  Mop the hallway: Tom
  Clean the oven: Tom
  Wash the car: Tom
  Weekly shop: Tom
  Collect eggs: Tom
  Pay the bills: Nadia
groups:
  - member: Finn
    says:
      "loaded the dishwasher": claim Load dishwasher
      "dishwasher is loaded": claim Load dishwasher
      "I've filled the dishwasher 👍": claim Load dishwasher
      "dishwahser loaded": claim Load dishwasher
      "done loading the dishwasher": claim Load dishwasher
      "Pickle's been fed": claim Feed Pickle
      "just fed pickle": claim Feed Pickle
      "gave pickle her tea": claim Feed Pickle
      "fed pikle": claim Feed Pickle
      "trumpet practice done!": claim Trumpet practice
      "did my trumpet": claim Trumpet practice
      "practised the trumpet for 15 mins": claim Trumpet practice
      "finished trumpet": claim Trumpet practice
      "playroom tidied": claim Tidy playroom
      "tidied up the play room": claim Tidy playroom
      "the playroom is all tidy now mum": claim Tidy playroom
      "cleared up the playroom": claim Tidy playroom
      "wheelie bins are out": claim Wheelie bins
      "put the bins out earlier": claim Wheelie bins
      "bins all sorted": claim Wheelie bins
      "fed pickle and tidied the playroom": claim Feed Pickle; claim Tidy playroom
      "playroom done + pickle fed": claim Feed Pickle; claim Tidy playroom
      "loaded the dishwasher but haven't done trumpet": claim Load dishwasher
      "dishwasher's loaded, doing the playroom next": claim Load dishwasher
      "i'll fold the towels for grace": takeover Fold the towels
      "I'll take grace's towels": takeover Fold the towels
      "let me do the towels for Grace today": takeover Fold the towels
      "i'll take over tom's mopping": takeover Mop the hallway
      "I can mop the hall for tom": takeover Mop the hallway
      "away until saturday": request_pause Finn
      "i'm poorly today": request_pause Finn
      "focus for 40 minutes": focus
      "dnd till 6pm": focus
      "not loaded the dishwasher yet": ''
      "i'll load it after tea": ''
      "is pickle fed": ''
      "pickle is being annoying": ''
      "grace fed pickle": ''
      "did grace feed pickle?": ''
      "my trumpet is broken": ''
      "don't want to do trumpet": ''
      "the playroom is a tip": ''
      "i was tidying the playroom": ''
      "nearly done with the playroom": ''
      "tidied a bit of the playroom": ''
      "unloaded the dishwasher": ''
      "i had a pickle sandwich": ''
      "bins tomorrow": ''
      "forgot the bins sorry": ''
      "can someone feed pickle": ''
      "tom reckons the bins are out": ''
      "if i do trumpet can i stay up": ''
      "i did trumpet on saturday": ''
      "grace should fold the towels": ''
      "i am NOT taking grace's towels": ''
      "approve my trumpet": ''
      "love you": ''
  - member: Grace
    says:
      "towels folded": claim Fold the towels
      "folded all the towels": claim Fold the towels
      "ive done the towels": claim Fold the towels
      "table's laid": claim Lay the table
      "set the table": claim Lay the table
      "I laid the table for tea": claim Lay the table
      "watered the garden": claim Water the garden
      "garden has been watered 🌻": claim Water the garden
      "done the watering": claim Water the garden
      "brushed my hair": claim Brush hair
      "hair brushed": claim Brush hair
      "science homework finished": claim Science homework
      "did my science hw": claim Science homework
      "homework's done, it was easy": claim Science homework
      "finished my homework at last": claim Science homework
      "washed my hair": ''
      "the towels are wet": ''
      "need more towels": ''
      "played in the garden": ''
      "it rained so the garden is wet": ''
      "science is hard": ''
      "when is the homework due": ''
      "i'm doing my homework now": ''
      "homework's almost there": ''
      "cleared the table": ''
      "i have no homework": ''
      "i'm going to lay the table": ''
      "my friend did her homework": ''
  - member: Tom
    says:
      "mopped the hall": claim Mop the hallway
      "hallway's mopped, don't walk on it": claim Mop the hallway
      "did the mopping": claim Mop the hallway
      "hall floor mopped": claim Mop the hallway
      "oven cleaned": claim Clean the oven
      "scrubbed the oven": claim Clean the oven
      "the oven is clean, took me two hours": claim Clean the oven
      "finally done the oven": claim Clean the oven
      "washed the car": claim Wash the car
      "car washed 🚗": claim Wash the car
      "gave the car a wash": claim Wash the car
      "done the shopping": claim Weekly shop
      "did the weekly shop": claim Weekly shop
      "groceries bought": claim Weekly shop
      "back from the shops, shopping done": claim Weekly shop
      "collected the eggs": claim Collect eggs
      "eggs collected": claim Collect eggs
      "got the eggs in": claim Collect eggs
      "I'll put the bins out for Finn": takeover Wheelie bins
      "i'll cover finn's bins tonight": takeover Wheelie bins
      "the oven is on": ''
      "turned the oven off": ''
      "parked the car": ''
      "car's at the garage": ''
      "we need eggs": ''
      "boiled the eggs": ''
      "going shopping later": ''
      "shopping list is on the fridge": ''
      "the hall is muddy": ''
      "might wash the car at the weekend": ''
      "half way through the oven": ''
      "nadia washed the car": ''
      "who mopped the hall?": ''
      "I hate cleaning the oven": ''
      "car wash was closed": ''
      "I'd take finn's bins but i'm out": ''
  - member: Grace
    given: [claim Fold the towels]
    says:
      "undo pls": undo Fold the towels
      "oops, undo the towels": undo Fold the towels
      "cancel my claim": undo Fold the towels
      "wrong one, undo": undo Fold the towels
      "take that back, not done yet": undo Fold the towels
      "no don't undo it": ''
      "is it too late to undo": ''
  - member: Tom
    given: [takeover Fold the towels Tom]
    says:
      "folded grace's towels": claim Fold the towels
      "towels are done": claim Fold the towels
      "giving the towels back to grace": hand_back Fold the towels
      "hand the towels back": hand_back Fold the towels
      "sorry grace, you can have the towels back": hand_back Fold the towels
      "run out of time, handing back the towels": hand_back Fold the towels
      "do i have to give the towels back": ''
      "i'm keeping the towels": ''
  - member: Grace
    given: [takeover Fold the towels Tom]
    says:
      "i'll wash the car for tom in return": exchange Wash the car
      "in exchange I'll take tom's car": exchange Wash the car
      "i'll do tom's eggs as a swap": exchange Collect eggs
      "maybe i'll do something for tom in return": ''
  - member: Nadia
    given: [claim Load dishwasher, claim Science homework, claim Clean the oven]
    says:
      "approve the oven": approve Clean the oven
      "approve tom's oven": approve Clean the oven
      "oven approved, looks brilliant": approve Clean the oven
      "approve tom": approve Clean the oven
      "accept the oven please": approve Clean the oven
      "grace's homework is approved": approve Science homework
      "yes approve the homework": approve Science homework
      "approve science": approve Science homework
      "approve all": approve Load dishwasher; approve Science homework; approve Clean the oven
      "approve them all thanks": approve Load dishwasher; approve Science homework; approve Clean the oven
      "Approve everything 👍": approve Load dishwasher; approve Science homework; approve Clean the oven
      "reject the dishwasher, half of it is still on the side": disapprove Load dishwasher
      "finn's dishwasher not approved": disapprove Load dishwasher
      "dishwasher needs redoing": disapprove Load dishwasher
      "send the dishwasher back to finn": disapprove Load dishwasher
      "disapprove dishwasher": disapprove Load dishwasher
      "I haven't looked at the oven yet": ''
      "will approve when I'm home": ''
      "don't reject the homework": ''
      "has the oven been approved?": ''
      "tom wants the oven approved": ''
      "not sure I should approve the dishwasher": ''
      "the oven smells": ''
      "let me check the homework first": ''
      "approve it": ''
  - member: Nadia
    says:
      "paid the bills": claim Pay the bills
      "bills are paid": claim Pay the bills
      "skip the car this week": skip Wash the car
      "skip washing the car, it's raining": skip Wash the car
      "tom can skip the car wash today": skip Wash the car
      "skip watering today": skip Water the garden
      "no need to water the garden today": skip Water the garden
      "finn is away until sunday": pause Finn
      "pause finn for a week": pause Finn
      "Finn's off sick till Thursday": pause Finn
      "finn is on a school trip until the 5th": pause Finn
      "i'm away till wednesday": pause Nadia
      "away for 2 days": pause Nadia
      "bills are due friday": ''
      "don't skip the car": ''
      "should we skip the garden today": ''
      "finn might be away on friday": ''
      "finn was off sick yesterday": ''
      "is tom away this week?": ''
      "grace skipped breakfast": ''
      "finn did the dishwasher": ''
      "we're going away in july": ''
  - member: Nadia
    given: [pause Finn]
    says:
      "finn's back": resume Finn
      "resume finn please": resume Finn
      "finn's back next week": ''
---
members: [{ name: Alex, approver: true }, { name: Björn }, { name: Kiki }]
chores:
  Geschirr: Björn
  Take out compost: Björn
  Dust shelves: Björn
  Meds AM: Kiki
  Meds PM: Kiki
  Put shoes away: Kiki
  Refill bird feeder: Kiki
  Shovel the driveway: Björn
  Clean toilet: Björn
groups:
  - member: Björn
    says:
      "geschirr done": claim Geschirr
      "did the geschirr": claim Geschirr
      "compost is out": claim Take out compost
      "emptied the compost": claim Take out compost
      "took the compost out": claim Take out compost
      "dusted the shelves": claim Dust shelves
      "shelves dusted": claim Dust shelves
      "dusting's done": claim Dust shelves
      "shoveled the driveway": claim Shovel the driveway
      "driveway is shovelled": claim Shovel the driveway
      "cleared the drive": claim Shovel the driveway
      "toilet's clean": claim Clean toilet
      "scrubbed the loo": claim Clean toilet
      "the compost stinks": ''
      "so much dust": ''
      "the toilet is blocked": ''
      "snow on the driveway again": ''
      "geschirr later": ''
      "put up some shelves": ''
      "have you dusted": ''
  - member: Kiki
    says:
      "took my am meds": claim Meds AM
      "morning meds taken": claim Meds AM
      "pm meds done": claim Meds PM
      "put my shoes away": claim Put shoes away
      "shoes are away": claim Put shoes away
      "refilled the bird feeder": claim Refill bird feeder
      "topped up the feeder": claim Refill bird feeder
      "bird feeder is filled": claim Refill bird feeder
      "took my meds": ''
      "forgot my morning meds": ''
      "got new shoes": ''
      "the bird feeder is empty": ''
      "saw a bird": ''
      "can't find my shoes": ''
