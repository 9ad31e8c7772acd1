# Model-written without sight of the vocabulary; docs/chat.md says how it was scored. The format is in ../phrases.ts.
members: [{ name: Rose }, { name: Jamie }, { name: Alfie }, { name: Nan, approver: true }]
chores:
  Washing up: Rose
  Put the wheelie bin out: Jamie
  Feed Pickle: Alfie
  Walk Pickle: Jamie
  Make bed: Alfie
  Ironing: Rose
  Sweep the patio: Jamie
  Reading: Alfie
  Change the towels: Rose
groups:
  - member: Rose
    says:
      "washing up all done nan x": claim Washing up
      "ive washed up": claim Washing up
      "did the dishes before college": claim Washing up
      "ironing finished at last 😅": claim Ironing
      "ironed everything": claim Ironing
      "changed the towels, old ones are in the basket": claim Change the towels
      "towels changed ironing done": claim Change the towels; claim Ironing
      "done the towels but not the ironing": claim Change the towels
      "thats the ironing done": claim Ironing
      "i'll do jamie's patio for him": takeover Sweep the patio
      "i will feed pickle for alfie": takeover Feed Pickle
      "away til friday": request_pause Rose
      "need to focus for 90 mins": focus
      "ill wash up after this episode": ""
      "the towels are damp": ""
      "hate ironing": ""
      "halfway through the ironing": ""
      "was the washing up done": ""
      "jamie reckons he did the washing up": ""
      "should have done the ironing sorry": ""
      "ironing can wait": ""
      "never did the towels": ""
      "got new towels from primark": ""
  - member: Jamie
    says:
      "wheelie bin is out": claim Put the wheelie bin out
      "bin done": claim Put the wheelie bin out
      "walked pickle in the pouring rain": claim Walk Pickle
      "pickles been walked": claim Walk Pickle
      "swept patio": claim Sweep the patio
      "swept the pattio and put the bin out": claim Sweep the patio; claim Put the wheelie bin out
      "just took pickle for his walk 🐶": claim Walk Pickle
      "bin's out, doing the patio after lunch": claim Put the wheelie bin out
      "ill take roses washing up": takeover Washing up
      "i can cover the ironing for rose": takeover Ironing
      "im off sick until wednesday": request_pause Jamie
      "pickle got out again": ""
      "next door put their bin out": ""
      "about to walk pickle": ""
      "sat on the patio": ""
      "rose can you sweep the patio": ""
      "walked pickle last night": ""
      "when ive swept the patio can i have a fiver": ""
      "pickle walked into the door lol": ""
      "does the bin go out tonight": ""
  - member: Alfie
    says:
      "i made my bed": claim Make bed
      "i fed pickle he was hungry": claim Feed Pickle
      "dun my reading": claim Reading
      "bed made pickle fed reading done 😎": claim Make bed; claim Feed Pickle; claim Reading
      "gave pickle his breakfast": claim Feed Pickle
      "i did reading!!!!": claim Reading
      "nan i have made my bed": claim Make bed
      "going to bed": ""
      "i made a cake": ""
      "pickle is on my bed": ""
      "i dont want to do reading": ""
      "im fed up with pickle": ""
      "nan made my bed": ""
      "pretend i did my reading": ""
  - member: Rose
    given: [claim Ironing]
    says:
      "undo ironing": undo Ironing
      "whoops wrong one, undo": undo Ironing
      "i didnt mean to claim the ironing": undo Ironing
      "how do i undo": ""
  - member: Nan
    given: [claim Washing up, claim Make bed, claim Sweep the patio]
    says:
      "Approve Alfie's bed. Well done sweetheart": approve Make bed
      "washing up approved": approve Washing up
      "all approved": approve Washing up; approve Make bed; approve Sweep the patio
      "I approve the patio and the washing up": approve Sweep the patio; approve Washing up
      "ok rose's washing up": approve Washing up
      "Patio not approved, there are leaves everywhere": disapprove Sweep the patio
      "reject washing up the mugs are filthy": disapprove Washing up
      "Jamie needs to redo the patio": disapprove Sweep the patio
      "I will look at the patio later": ""
      "Can't approve the bed until I have seen it": ""
      "Rose wants me to approve the washing up": ""
      "what happens if I reject the patio": ""
  - member: Nan
    says:
      "Skip the ironing this week dear": skip Ironing
      "skip patio its snowing": skip Sweep the patio
      "Pause Alfie until Sunday please": pause Alfie
      "Jamie is on holiday until the 8th": pause Jamie
      "Do not skip the reading": ""
      "We skipped the ironing last week": ""
      "Is Jamie away this weekend": ""
  - member: Jamie
    given: [takeover Ironing Jamie]
    says:
      "hand the ironing back to rose": hand_back Ironing
      "cant do the ironing anymore give it back": hand_back Ironing
      "did roses ironing": claim Ironing
      "might give the ironing back": ""
  - member: Rose
    given: [takeover Ironing Jamie]
    says:
      "i'll walk pickle for jamie in return": exchange Walk Pickle
      "swap, i'll take jamie's patio": exchange Sweep the patio
---
members: [{ name: Bill }, { name: Hope }, { name: Diego }, { name: Mom, approver: true }]
chores:
  Unload dishwasher: Hope
  Wipe counters: Hope
  Meds for Luna AM: Diego
  Meds for Luna PM: Diego
  Vacuum upstairs: Bill
  Vacuum downstairs: Hope
  Rake leaves: Bill
  Sacar la basura: Diego
  Pack lunches: Mom
  Chickens: Bill
groups:
  - member: Hope
    says:
      "dishwasher's empty": claim Unload dishwasher
      "emptied the dishwasher ur welcome": claim Unload dishwasher
      "wiped down the counters": claim Wipe counters
      "counters r wiped ✨": claim Wipe counters
      "vacuumed downstairs": claim Vacuum downstairs
      "ok so i unloaded the dishwasher and wiped the counters and now im leaving": claim Unload dishwasher; claim Wipe counters
      "did counters, still need to vacuum": claim Wipe counters
      "done w the dishwasher": claim Unload dishwasher
      "I'll take Bill's leaves": takeover Rake leaves
      "lemme take the chickens for bill": takeover Chickens
      "studying, mute me for 3 hrs": focus
      "I'm gone until Thursday, can you pause my chores": request_pause Hope
      "dishwasher is making a weird noise": ""
      "hope the counters are done": ""
      "ill vacuum downstairs tmrw": ""
      "why do i always have to unload the dishwasher": ""
      "i barely started the counters": ""
      "diego said he wiped the counters": ""
      "my phone's on the counter": ""
      "didnt get to the dishwasher": ""
      "the dishwasher just finished": ""
  - member: Diego
    says:
      "gave luna her morning meds": claim Meds for Luna AM
      "luna am meds done": claim Meds for Luna AM
      "luna's evening meds are done": claim Meds for Luna PM
      "basura done": claim Sacar la basura
      "did sacar la basura 🗑️": claim Sacar la basura
      "finished the basura and luna's am meds": claim Sacar la basura; claim Meds for Luna AM
      "i'll wipe the counters for hope today": takeover Wipe counters
      "covering hope's dishwasher tonight": takeover Unload dishwasher
      "on vacation for 5 days": request_pause Diego
      "picked up luna's meds from the vet": ""
      "luna spit out her morning meds": ""
      "did anyone give luna her meds": ""
      "basura tomorrow": ""
      "took my meds": ""
      "not sure if i did the basura": ""
  - member: Bill
    says:
      "Raked the leaves, six bags!": claim Rake leaves
      "leaves are all raked": claim Rake leaves
      "Upstairs is vacuumed": claim Vacuum upstairs
      "vaccuumed upstairs": claim Vacuum upstairs
      "fed the chickens": claim Chickens
      "chickens taken care of": claim Chickens
      "Got the leaves done before the rain": claim Rake leaves
      "Chickens done. Leaves done. Going for a nap.": claim Chickens; claim Rake leaves
      "do not disturb until 2pm": focus
      "The chickens are out": ""
      "chicken's done, dinner in five": ""
      "Planning on raking the leaves Saturday": ""
      "the bus leaves at 4": ""
      "I vacuumed upstairs on Friday": ""
      "Hope, go vacuum downstairs": ""
      "would be nice if someone raked the leaves": ""
      "raked most of the leaves": ""
      "I'm upstairs": ""
  - member: Bill
    given: [claim Chickens, claim Rake leaves]
    says:
      "undo the leaves, I spoke too soon": undo Rake leaves
      "remove my claim on the chickens": undo Chickens
  - member: Mom
    given: [claim Wipe counters, claim Rake leaves, claim Sacar la basura]
    says:
      "approve hope's counters, nice job": approve Wipe counters
      "leaves look great, approve": approve Rake leaves
      "approve everything": approve Wipe counters; approve Rake leaves; approve Sacar la basura
      "confirm diego's basura": approve Sacar la basura
      "approve all but the counters": approve Rake leaves; approve Sacar la basura
      "counters are still sticky, rejected": disapprove Wipe counters
      "disapprove the leaves because half are still on the lawn": disapprove Rake leaves
      "approve the basura but reject the counters, crumbs everywhere": approve Sacar la basura; disapprove Wipe counters
      "I'd approve the counters if they were clean": ""
      "haven't looked at the leaves yet": ""
      "who approved the counters": ""
      "my leave got approved!": ""
  - member: Mom
    says:
      "lunches packed": claim Pack lunches
      "made the lunches for the kids": claim Pack lunches
      "skip lunches today, no school": skip Pack lunches
      "we can skip the leaves this week": skip Rake leaves
      "pause diego for a week": pause Diego
      "focus mode 1h": focus
      "I skipped lunch": ""
      "packed my bag": ""
      "thinking of going away for easter": ""
---
members: [{ name: Sam, approver: true }, { name: Grace }, { name: Chen }, { name: Rob }]
chores:
  Hob: Grace
  Fridge clear-out: Chen
  Shower: Rob
  Toilet: Rob
  Food shop: Grace
  Glass recycling: Chen
  Paper recycling: Chen
  Dust the lounge: Sam
  Cook dinner: Grace
  Compost: Rob
groups:
  - member: Grace
    says:
      "hob scrubbed": claim Hob
      "cleaned the hob, it was grim": claim Hob
      "food shop done, receipt's on the side": claim Food shop
      "did the food shopping": claim Food shop
      "cooked dinner, help yourselves": claim Cook dinner
      "made dinner and cleaned the hob": claim Cook dinner; claim Hob
      "Just finished the hob 💪": claim Hob
      "I'll take over Rob's compost": takeover Compost
      "i'll sort chen's fridge this time": takeover Fridge clear-out
      "I'm away until next Monday": request_pause Grace
      "left the hob on oops": ""
      "what's for dinner": ""
      "had dinner already": ""
      "doing the food shop tonight, need anything": ""
      "hob needs doing": ""
      "if the hob's done i'll cook": ""
  - member: Chen
    says:
      "cleared out the fridge": claim Fridge clear-out
      "fridge is done, binned the mouldy stuff": claim Fridge clear-out
      "took the glass recycling out": claim Glass recycling
      "paper recycling done, glass tomorrow": claim Paper recycling
      "did the glass and the paper": claim Glass recycling; claim Paper recycling
      "fridge ✅": claim Fridge clear-out
      "quiet for 2 hours please": focus
      "broke a glass": ""
      "fridge is empty": ""
      "finished my paper!": ""
      "there's cake in the fridge": ""
      "i heard rob did the glass": ""
      "meant to do the fridge": ""
  - member: Rob
    says:
      "cleaned the shower and the toilet": claim Shower; claim Toilet
      "loo cleaned": claim Toilet
      "compost emptied": claim Compost
      "took the compost down": claim Compost
      "shower's done, haven't touched the toilet": claim Shower
      "have done the compost mate": claim Compost
      "i'll cook dinner instead of grace": takeover Cook dinner
      "just had a shower": ""
      "took a shower": ""
      "toilet's blocked": ""
      "has the compost been done": ""
      "compost done in a bit": ""
      "i used to do the compost": ""
  - member: Rob
    given: [takeover Hob Rob]
    says:
      "giving the hob back to grace sorry": hand_back Hob
      "return the hob to grace": hand_back Hob
      "not giving the hob back": ""
  - member: Sam
    says:
      "dusted the lounge": claim Dust the lounge
      "dusting's done": claim Dust the lounge
      "skip dinner tonight, we're getting takeaway": skip Cook dinner
      "chen's away till the weekend": pause Chen
      "so much dust in the lounge": ""
      "can we skip the compost?": ""
  - member: Sam
    given: [claim Shower]
    says:
      "approved, cheers rob": approve Shower
      "looks good, approve": approve Shower
      "not good enough, still hair in the drain": disapprove Shower
      "let me check": ""
  - member: Sam
    given: [pause Chen]
    says:
      "resume chen": resume Chen
      "when is chen back": ""
