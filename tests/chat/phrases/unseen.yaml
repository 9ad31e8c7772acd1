# Model-written without sight of the vocabulary; docs/chat.md says how it was scored. The format is in ../phrases.ts.
members: [{ name: Isla }, { name: Rafi }, { name: Graham, approver: true }]
chores:
  Load the dishwasher: Isla
  Feed Pickle: Isla
  Reading homework: Isla
  Wheelie bins: Rafi
  Make bed: Rafi
  Sweep the patio: Rafi
groups:
  - member: Isla
    says:
      "dishwasher loaded and on": claim Load the dishwasher
      "stacked the dishwasher dad": claim Load the dishwasher
      "loded the dishwasher": claim Load the dishwasher
      "that's the dishwasher done, going to Ella's": claim Load the dishwasher
      "did the dishwasher can i watch tv now": claim Load the dishwasher
      "dishwasher is all loaded up": claim Load the dishwasher
      "not fed pickle yet but ive loaded the dishwasher": claim Load the dishwasher
      "gave pickle her breakfast": claim Feed Pickle
      "Pickle's been fed 🐰": claim Feed Pickle
      "fed pickle, she was starving": claim Feed Pickle
      "just fed pickel": claim Feed Pickle
      "pickle fed 👍": claim Feed Pickle
      "done my reading": claim Reading homework
      "finished the reading homework yay": claim Reading homework
      "homework is finished": claim Reading homework
      "reading done, will do pickle after": claim Reading homework
      "pickle and dishwasher done": claim Load the dishwasher; claim Feed Pickle
      "fed pickle and then i loaded the dishwasher": claim Load the dishwasher; claim Feed Pickle
      "i'll sweep the patio for rafi": takeover Sweep the patio
      "can i take rafis patio": takeover Sweep the patio
      "Rafi's at football so I'll do his bins": takeover Wheelie bins
      "staying at grans till wednesday": request_pause Isla
      "please pause my jobs until saturday": request_pause Isla
      "studying for an hour no reminders pls": focus
      "focus mode 30 mins": focus
      "pickle bit my finger": ''
      "just going to load the dishwasher": ''
      "dishwasher is beeping": ''
      "i fed pickle last night": ''
      "mum fed pickle": ''
      "loaded half the dishwasher": ''
      "we got so much homework": ''
      "if only the dishwasher loaded itself": ''
      "when ive done my reading can i have a snack": ''
      "has anyone fed pickle": ''
      "i had a pickle in my sandwich": ''
      "feeding pickle in a sec": ''
      "almost finished my reading": ''
      "the dishwasher is full of clean stuff": ''
      "rafi thinks i fed pickle": ''
      "lost my reading book": ''
      "i hate loading the dishwasher": ''
  - member: Rafi
    says:
      "wheelie bins are out": claim Wheelie bins
      "dragged the bins out before school": claim Wheelie bins
      "done the weelie bins": claim Wheelie bins
      "bed's made": claim Make bed
      "i made my bed!!": claim Make bed
      "made the bed go check": claim Make bed
      "swept the patio": claim Sweep the patio
      "patio all swept, took ages": claim Sweep the patio
      "bed and patio are both done": claim Make bed; claim Sweep the patio
      "I can feed Pickle for Isla tonight": takeover Feed Pickle
      "im taking over islas dishwasher job": takeover Load the dishwasher
      "cant find the broom for the patio": ''
      "still in bed lol": ''
      "the bins stink": ''
      "who swept the patio": ''
      "isla feed pickle now": ''
      "made a start on the patio": ''
      "was supposed to do the bins": ''
      "ill feed pickle if isla does my bins": ''
      "bin men have been": ''
      "just got out of bed": ''
      "patio will be swept by tea": ''
  - member: Rafi
    given: [claim Make bed]
    says:
      "undo the last one": undo Make bed
      "sorry pressed bed by mistake, undo it": undo Make bed
      "untick make bed": undo Make bed
      "can things be undone": ''
      "no need to undo": ''
  - member: Rafi
    given: [takeover Feed Pickle Rafi]
    says:
      "hand pickle back to isla": hand_back Feed Pickle
      "i cant feed pickle anymore, give it back to her": hand_back Feed Pickle
      "fed pickle for isla": claim Feed Pickle
      "do i have to give pickle back": ''
  - member: Isla
    given: [takeover Feed Pickle Rafi]
    says:
      "ill take rafis bins as a swap": exchange Wheelie bins
      "in return i will do the wheelie bins": exchange Wheelie bins
  - member: Graham
    given: [claim Load the dishwasher, claim Make bed]
    says:
      "approve the dishwasher, good girl": approve Load the dishwasher
      "approve isla": approve Load the dishwasher
      "Isla's dishwasher is fine, approved": approve Load the dishwasher
      "Checked Rafi's bed, approved": approve Make bed
      "confirm rafi's bed": approve Make bed
      "approve them all": approve Load the dishwasher; approve Make bed
      "both approved, cheers kids": approve Load the dishwasher; approve Make bed
      "reject rafi's bed, duvet is on the floor": disapprove Make bed
      "bed needs doing again, that's a mess": disapprove Make bed
      "approve bed, reject dishwasher": approve Make bed; disapprove Load the dishwasher
      "skip the patio today": skip Sweep the patio
      "it's chucking it down, skip sweeping the patio": skip Sweep the patio
      "pause rafi till thursday, he's on a residential": pause Rafi
      "I'll approve them after work": ''
      "has mum approved the bed": ''
      "hmm that bed looks iffy": ''
      "thinking of skipping the patio": ''
      "do not skip the reading": ''
      "isla was off sick on friday": ''
---
members: [{ name: Mateo }, { name: Brooklyn }, { name: Tanya, approver: true }]
chores:
  Garbage and recycling: Mateo
  Rake leaves: Mateo
  Clean fish tank: Mateo
  Put away groceries: Brooklyn
  Vacuum den: Brooklyn
  Get the mail: Brooklyn
groups:
  - member: Mateo
    says:
      "garbage is out": claim Garbage and recycling
      "took out the trash and recycling": claim Garbage and recycling
      "bro garbage done": claim Garbage and recycling
      "Just did the garbage, so gross": claim Garbage and recycling
      "raked the leaves": claim Rake leaves
      "leaves are raked 🍂": claim Rake leaves
      "got the leaves raked before practice": claim Rake leaves
      "done raking": claim Rake leaves
      "cleaned the tank": claim Clean fish tank
      "scrubbed out the fishtank": claim Clean fish tank
      "fish tank is nice and clean now": claim Clean fish tank
      "did the fish tank, leaves are next": claim Clean fish tank
      "finished up the leaves and the fish tank": claim Rake leaves; claim Clean fish tank
      "tank ✅ leaves ✅": claim Rake leaves; claim Clean fish tank
      "did garbage, leaves and fish tank": claim Rake leaves; claim Clean fish tank; claim Garbage and recycling
      "ill handle brooklyns vacuuming": takeover Vacuum den
      "let me get the mail for brooklyn": takeover Get the mail
      "on vacation until saturday": request_pause Mateo
      "mute for 2 hours": focus
      "the rake snapped": ''
      "boutta rake the leaves": ''
      "this game is garbage": ''
      "raked some of the leaves": ''
      "the gardener raked the leaves": ''
      "pretty sure i did the garbage but idk": ''
      "fish tank is kinda green": ''
      "i cleaned the fish tank last week": ''
      "what if i already raked": ''
      "garbage is overflowing": ''
      "went to rake but it got dark": ''
      "i usually do the garbage after dinner": ''
      "got a new fish for the tank": ''
  - member: Brooklyn
    says:
      "groceries are all put away": claim Put away groceries
      "unpacked the groceries": claim Put away groceries
      "i put the grocerys away mama": claim Put away groceries
      "den is vacuumed": claim Vacuum den
      "i vacumed the den 😊": claim Vacuum den
      "ran the vacuum in the den": claim Vacuum den
      "got the mail, its on the counter": claim Get the mail
      "brought in the mail": claim Get the mail
      "grabbed the mail": claim Get the mail
      "mail n den done": claim Vacuum den; claim Get the mail
      "I'll cover the leaves for Mateo": takeover Rake leaves
      "sign me up for mateo's raking": takeover Rake leaves
      "groceries are in the car": ''
      "got an email from my teacher": ''
      "watching tv in the den": ''
      "mateo got the mail": ''
      "have to vacuum the den": ''
      "vacuuming now": ''
      "could somebody get the mail": ''
      "imagine i vacuumed the den": ''
      "the mail came": ''
      "mail in yet": ''
      "put away like half the groceries": ''
  - member: Brooklyn
    given: [claim Vacuum den]
    says:
      "oops i didnt actually vacuum, take it off": undo Vacuum den
      "remove my den claim": undo Vacuum den
      "undo plz": undo Vacuum den
  - member: Brooklyn
    given: [takeover Rake leaves Brooklyn]
    says:
      "give the leaves back": hand_back Rake leaves
      "returning the raking to mateo": hand_back Rake leaves
  - member: Tanya
    given: [claim Clean fish tank]
    says:
      "Tank looks awesome, approve": approve Clean fish tank
      "approve that": approve Clean fish tank
      "Approving Mateo's fish tank. Thanks bud!": approve Clean fish tank
      "yes approved": approve Clean fish tank
      "decline the fish tank, glass is still green": disapprove Clean fish tank
      "Rejected. Filter wasn't rinsed": disapprove Clean fish tank
      "redo the fish tank, there's algae everywhere": disapprove Clean fish tank
      "skip the mail today, it's a holiday": skip Get the mail
      "call off the mail for today": skip Get the mail
      "didn't shop so skip groceries": skip Put away groceries
      "Brooklyn is at her dad's until Thursday, pause her": pause Brooklyn
      "gonna check the tank when I'm home": ''
      "do I need to approve the tank": ''
      "Brooklyn go get the mail": ''
      "dad said the tank looks clean": ''
      "I skipped the gym": ''
      "my vacation was approved": ''
---
members: [{ name: Noor }, { name: Fergus }, { name: Jun, approver: true }]
chores:
  Clean the hob: Noor
  Compost caddy: Noor
  Big shop: Noor
  Scrub the shower: Fergus
  Dust lounge: Fergus
  Hang out washing: Fergus
groups:
  - member: Noor
    says:
      "wiped the hob down": claim Clean the hob
      "gave the hob a proper scrub": claim Clean the hob
      "hob cleaned": claim Clean the hob
      "compost emptied 🤢": claim Compost caddy
      "took the compost out, bag nearly split": claim Compost caddy
      "Caddy has been emptied": claim Compost caddy
      "did the big shop": claim Big shop
      "done the food shop on my way back": claim Big shop
      "big shop sorted": claim Big shop
      "emptied the caddy & cleaned the hob": claim Clean the hob; claim Compost caddy
      "don't worry fergus I'll take your dusting": takeover Dust lounge
      "I'll take the shower off Fergus": takeover Scrub the shower
      "away from today until friday": request_pause Noor
      "working in Leeds till thursday, can you pause me": request_pause Noor
      "on a call until 11, don't disturb": focus
      "deep work for 3 hours": focus
      "we need a big shop": ''
      "hob is filthy": ''
      "the shop was shut": ''
      "someone left the hob on": ''
      "should have emptied the caddy sorry": ''
      "i heard the compost is done": ''
      "nudge me about the hob later": ''
      "big shop is tomorrow": ''
      "need to focus more in life": ''
      "thinking about going away at easter": ''
      "cheers for cleaning the hob": ''
  - member: Fergus
    says:
      "scrubbed the shower": claim Scrub the shower
      "shower's cleaned, smells of bleach so open a window": claim Scrub the shower
      "gave the shower a clean this morning": claim Scrub the shower
      "dusted the living room": claim Dust lounge
      "lounge dusted folks": claim Dust lounge
      "hung the washing out": claim Hang out washing
      "washing's on the line": claim Hang out washing
      "laundry hung up": claim Hang out washing
      "washing hung out but no dusting yet": claim Hang out washing
      "did the shower and dusted the lounge as well": claim Dust lounge; claim Scrub the shower
      "ill empty noors caddy since shes out": takeover Compost caddy
      "shower's free": ''
      "just had a shower": ''
      "washing is still in the machine": ''
      "left my keys in the lounge": ''
      "finished in the shower all yours": ''
      "dusting can wait": ''
      "whose washing is this": ''
      "oh sure i totally dusted the lounge in my dreams": ''
      "dusted one shelf": ''
      "i scrubbed the shower on saturday": ''
  - member: Fergus
    given: [takeover Compost caddy Fergus]
    says:
      "handing the caddy back to noor, sorry mate": hand_back Compost caddy
  - member: Noor
    given: [takeover Compost caddy Fergus]
    says:
      "to return the favour I'll dust the lounge for fergus": exchange Dust lounge
  - member: Jun
    given: [claim Scrub the shower, claim Big shop]
    says:
      "shower is gleaming, approved": approve Scrub the shower
      "happy to approve fergus's shower": approve Scrub the shower
      "approve the lot": approve Scrub the shower; approve Big shop
      "have to reject the shower, still mould on the tiles": disapprove Scrub the shower
      "we can skip dusting today": skip Dust lounge
      "I'm on holiday until Sunday": pause Jun
      "not looked at the shower yet": ''
      "fergus keeps asking me to approve the shower": ''
      "approving later": ''
      "might reject the shower tbh": ''
