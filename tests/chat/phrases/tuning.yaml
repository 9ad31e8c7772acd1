# Model-written, and used to tune the vocabulary. The format is in ../phrases.ts.
members: [{ name: Ana }, { name: Ben }, { name: Pat, approver: true }]
chores:
  Wash the dishes: Ana
  Feed the cat: Ana
  Take out the bins: Ben
  Vacuum the living room: Ben
groups:
  - member: Ana
    says:
      "Dishes are all done!": claim Wash the dishes
      "done the dishes": claim Wash the dishes
      "i did the dishes mum": claim Wash the dishes
      "mum i washed up": claim Wash the dishes
      "washing up done": claim Wash the dishes
      "dishes ✔️": claim Wash the dishes
      "Wash the dishes - done": claim Wash the dishes
      "finished washing the dishes": claim Wash the dishes
      "dishes: done": claim Wash the dishes
      "dishs done": claim Wash the dishes
      "wahsed the dishes": claim Wash the dishes
      "dishes doneee": claim Wash the dishes
      "ive finished the washing-up": claim Wash the dishes
      "the dishes are clean": claim Wash the dishes
      "got the dishes done": claim Wash the dishes
      "dishes done can i go out now": claim Wash the dishes
      "dishes done, can i go on the xbox?": claim Wash the dishes
      "did the dishes, took forever": claim Wash the dishes
      "yep did the dishes": claim Wash the dishes
      "dishes are washed and dried": claim Wash the dishes
      "washed and put away the dishes": claim Wash the dishes
      "I have completed the dishes": claim Wash the dishes
      "tick off the dishes": claim Wash the dishes
      "mark \"Wash the dishes\" as done": claim Wash the dishes
      "claim dishes": claim Wash the dishes
      "dishes done please approve": claim Wash the dishes
      "did the dishes but not the cat": claim Wash the dishes
      "haven't fed the cat, did the dishes though": claim Wash the dishes
      "dishes done. cat next": claim Wash the dishes
      "dishes done, what's left?": claim Wash the dishes
      "🍽️ ✅": claim Wash the dishes
      "Done with dishes": claim Wash the dishes
      "just this minute finished the dishes": claim Wash the dishes
      "i did the dishes after dinner": claim Wash the dishes
      "dishes sorted 👍": claim Wash the dishes
      "the washing up's done": claim Wash the dishes
      "dishes r done": claim Wash the dishes
      "cleaned all the dishes": claim Wash the dishes
      "I've just done all of the dishes x": claim Wash the dishes
      "dishes finished": claim Wash the dishes
      "did dishes": claim Wash the dishes
      "dishes done at last": claim Wash the dishes
      "I did the dishes like you asked": claim Wash the dishes
      "dishes done for the day": claim Wash the dishes
      "did the dishes at 9": claim Wash the dishes
      "just letting you know the dishes are done": claim Wash the dishes
      "dishes all washed up": claim Wash the dishes
      "i'm finished with the dishes": claim Wash the dishes
      "Dishes complete.": claim Wash the dishes
      "did the dishes earlier, forgot to say": claim Wash the dishes
      "dishes done boss": claim Wash the dishes
      "cat fed": claim Feed the cat
      "cat's fed": claim Feed the cat
      "the cat has been fed": claim Feed the cat
      "fed kitty": claim Feed the cat
      "gave the cat her dinner": claim Feed the cat
      "cat's had her breakfast": claim Feed the cat
      "i feeded the cat": claim Feed the cat
      "fed the cat, she was starving": claim Feed the cat
      "fed the cat she was so hungry": claim Feed the cat
      "got home and fed the cat": claim Feed the cat
      "fed the 🐱": claim Feed the cat
      "put food out for the cat": claim Feed the cat
      "filled the cat's bowl": claim Feed the cat
      "fed teh cat": claim Feed the cat
      "cats been fed": claim Feed the cat
      "fed the cat this morning": claim Feed the cat
      "gave the cat some food": claim Feed the cat
      "cat is fed and happy": claim Feed the cat
      "feed the cat ✅": claim Feed the cat
      "I remembered to feed the cat": claim Feed the cat
      "fed cat": claim Feed the cat
      "done feeding the cat": claim Feed the cat
      "kitty fed 😺": claim Feed the cat
      "cat done": claim Feed the cat
      "dishes and cat done": claim Wash the dishes; claim Feed the cat
      "did the dishes and the cat": claim Wash the dishes; claim Feed the cat
      "cat fed dishes done": claim Wash the dishes; claim Feed the cat
      "fed the cat & washed up": claim Wash the dishes; claim Feed the cat
      "dishes done, cat too": claim Wash the dishes; claim Feed the cat
      "fed the cat then did the dishes": claim Wash the dishes; claim Feed the cat
      "dishes done\ncat fed": claim Wash the dishes; claim Feed the cat
      "dishes ✅ cat ✅": claim Wash the dishes; claim Feed the cat
      "both the dishes and the cat are done": claim Wash the dishes; claim Feed the cat
      "I've fed the cat and I've also done the dishes": claim Wash the dishes; claim Feed the cat
      "did the dishes fed the cat": claim Wash the dishes; claim Feed the cat
      "i'll take bens bins": takeover Take out the bins
      "I'll take the bins out for Ben": takeover Take out the bins
      "let me take over the bins": takeover Take out the bins
      "i can do ben's bins": takeover Take out the bins
      "take over ben's bins": takeover Take out the bins
      "i'll cover the bins for ben, he's at football": takeover Take out the bins
      "ben's busy so i'll do his bins": takeover Take out the bins
      "I'm taking the bins from Ben": takeover Take out the bins
      "ill take the bins": takeover Take out the bins
      "ben is ill, i'll take his bins": takeover Take out the bins
      "takeover bins": takeover Take out the bins
      "I'll handle Ben's bins tonight": takeover Take out the bins
      "im gonna do the bins for ben": takeover Take out the bins
      "i'll do the bins instead of ben": takeover Take out the bins
      "give me ben's bins": takeover Take out the bins
      "i'll hoover for ben": takeover Vacuum the living room
      "i'll do ben's vacuuming": takeover Vacuum the living room
      "I'll vacuum the living room for Ben": takeover Vacuum the living room
      "i'll take the hoovering off ben's hands": takeover Vacuum the living room
      "away till friday": request_pause Ana
      "i'm on holiday until the 8th": request_pause Ana
      "pause me for 2 days": request_pause Ana
      "im sick today": request_pause Ana
      "I'm away until March 10": request_pause Ana
      "can you pause my chores until sunday?": request_pause Ana
      "focus for 2h": focus
      "focus until 3": focus
      "dnd 30m": focus
      "focusing for half an hour": focus
      "mute for an hour": focus
      "focus": focus
      "don't disturb me for 90 minutes": focus
      "focus mode until 17:30": focus
      "i need to focus for two hours, exam tomorrow": focus
      "the dishes aren't done": ''
      "dishes not done": ''
      "no dishes done": ''
      "dishes done? no": ''
      "dishes done... not": ''
      "dishes almost done": ''
      "half the dishes are done": ''
      "did some of the dishes": ''
      "did a few dishes": ''
      "washed a dish": ''
      "started the dishes": ''
      "doing the dishes": ''
      "dishes done, well almost": ''
      "did the dishes except the pans": ''
      "did the dishes but not the pans": ''
      "dishes 50% done": ''
      "dishes done by ben": ''
      "dishes done, ben did them": ''
      "dishes are done thanks to ben": ''
      "mum fed the cat": ''
      "ben's fed the cat": ''
      "ben came home and fed the cat": ''
      "ben did the bins and fed the cat": ''
      "he fed the cat": ''
      "did ben feed the cat": ''
      "did you do the dishes": ''
      "have i fed the cat": ''
      "are the dishes done": ''
      "dishes done?": ''
      "dishes done yet": ''
      "dishes done right?": ''
      "i will do the dishes": ''
      "i'll have done the dishes by 7": ''
      "i'd have done the dishes but i was out": ''
      "i wish the dishes were done": ''
      "if the dishes are done can i go out": ''
      "when i've fed the cat i'll come": ''
      "after i've done the dishes": ''
      "dishes done tomorrow": ''
      "did the dishes yesterday": ''
      "fed the cat last night": ''
      "i fed the cat on sunday": ''
      "fed the cat, yesterday": ''
      "the cat is fed up": ''
      "fed up with the dishes": ''
      "the cat is out": ''
      "brushed the cat": ''
      "stroked the cat": ''
      "the cat did a poo": ''
      "the cat finished her food": ''
      "fed the car": ''
      "fed the ducks": ''
      "fed the neighbour's cat": ''
      "broke the dishes": ''
      "dried the dishes": ''
      "did the washing": ''
      "i hate doing the dishes": ''
      "why do i always do the dishes": ''
      "get the dishes done": ''
      "wash the dishes": ''
      "feed the cat": ''
      "i need the cat fed and the dishes done": ''
      "i want the cat fed, dishes done and the bins out": ''
      "ben says dishes done": ''
      "ben said \"dishes done\"": ''
      "'dishes done'": ''
      "ben: dishes done": ''
      "what if i say dishes done": ''
      "should i type dishes done": ''
      "dishes done 🙄": ''
      "oh sure, the dishes are done": ''
      "dishes done, in my dreams": ''
      "dishes done haha just kidding": ''
      "i dreamt i did the dishes": ''
      "i almost did the dishes": ''
      "i never fed the cat": ''
      "i thought i fed the cat": ''
      "pretty sure i fed the cat": ''
      "i may have fed the cat": ''
      "well done on the dishes": ''
      "well done with the dishes": ''
      "thanks for doing the dishes": ''
      "i'm so done with the dishes": ''
      "the dishes were already done": ''
      "dishes": ''
      "cat": ''
      "dishes ❌": ''
      "i did the dishes, no wait i didn't": ''
      "fed the cat. actually no": ''
      "the dishes did themselves": ''
      "i meant to feed the cat": ''
      "wished the dishes away": ''
      "dishes undone": ''
      "i'll do the bins": ''
      "i won't take ben's bins": ''
      "should i take ben's bins": ''
      "i'll take ben's bins if he does my dishes": ''
      "i'll take ben's bins, if he pays me": ''
      "i took ben's bins last week": ''
      "ben will take my dishes": ''
      "i'll take ben's bins tomorrow": ''
      "can i take ben's bins?": ''
      "did the bins": ''
      "ben is away until friday": ''
      "i might be away till friday": ''
      "i'm not away till friday": ''
      "i was away until sunday": ''
      "far away": ''
      "can't focus for 2h": ''
      "how does focus work": ''
      "ok": ''
      "yes": ''
      "done": ''
      "👍": ''
      "thanks": ''
      "good morning": ''
      "the dishes need washing": ''
      "dishes are piling up": ''
      "nobody fed the cat": ''
      "cat wants to be fed": ''
      "the cat looks fed": ''
      "the cat acts like she's never been fed": ''
      "dishes done soon": ''
      "dishes done in 5 mins": ''
      "dishes done in a minute": ''
      "todo: dishes done, cat fed": ''
      "goal for tonight: dishes done": ''
      "cat fed at 6 please": ''
      "make sure the cat is fed": ''
      "i'll feed the cat and get the dishes done": ''
      "dishes done, that's the plan": ''
      "dishes done, it was mum": ''
      "dishes are done, gran did them": ''
      "i did the dishes in minecraft": ''
      "i've done the dishes every day this week": ''
      "i did the dishes once": ''
      "we should get the dishes done": ''
      "cat done a wee": ''
      "dishes done apart from the pans": ''
      "dishes done, only the pans left": ''
      "glad the dishes are done": ''
      "i see the dishes are done": ''
      "looks like the cat's been fed": ''
  - member: Ben
    says:
      "bins out": claim Take out the bins
      "put the bins out": claim Take out the bins
      "took out the trash": claim Take out the bins
      "taken the rubbish out": claim Take out the bins
      "emptied the bins": claim Take out the bins
      "bins r out": claim Take out the bins
      "the bins have been taken out": claim Take out the bins
      "wheeled the bins out to the kerb": claim Take out the bins
      "bins done": claim Take out the bins
      "thats the bins out": claim Take out the bins
      "bins are outside": claim Take out the bins
      "i've put out the wheelie bin": claim Take out the bins
      "bins have gone out": claim Take out the bins
      "did the bins ana can do the rest": claim Take out the bins
      "hoovered": claim Vacuum the living room
      "vacuumed the lounge": claim Vacuum the living room
      "did the hoovering": claim Vacuum the living room
      "living room is vacuumed": claim Vacuum the living room
      "vacuuming done": claim Vacuum the living room
      "ran the hoover round": claim Vacuum the living room
      "gave the living room a quick hoover": claim Vacuum the living room
      "hoovered the living room carpet": claim Vacuum the living room
      "vacumed": claim Vacuum the living room
      "done the living room": claim Vacuum the living room
      "finished vacuuming, it was so dusty": claim Vacuum the living room
      "bins out and living room hoovered": claim Take out the bins; claim Vacuum the living room
      "did the bins and the vacuuming": claim Take out the bins; claim Vacuum the living room
      "vacuumed + bins done": claim Take out the bins; claim Vacuum the living room
      "done the bins and hoovered": claim Take out the bins; claim Vacuum the living room
      "take the bins out": ''
      "put the bins out please": ''
      "put the bins out ana": ''
      "bins out tonight": ''
      "bins go out tonight": ''
      "the bins are full": ''
      "brought the bins in": ''
      "took the bins in": ''
      "bins out?": ''
      "the bin men came": ''
      "got the hoover out": ''
      "emptied the hoover": ''
      "i'm in the living room": ''
      "tidied the living room": ''
      "the vacuum is done for": ''
      "hoovered half the living room": ''
      "hoovered my room": ''
      "cleaned the living room": ''
      "bins are out of bags": ''
      "need to put the bins out": ''
      "ana put the bins out": ''
      "going to put the bins out": ''
      "the bins are out, thanks ana": ''
      "remember to put the bins out": ''
      "can you put the bins out": ''
      "don't forget, put the bins out": ''
      "out of bin bags": ''
      "she took the dog out, put the bins out": ''
      "i'm going to eat and put the bins out": ''
      "i'll take over the dishes later and put the bins out": ''
      "can i finish my game and put the bins out": ''
      "bins out, it's collection day": ''
      "reminder: bins out": ''
      "bins out by 8": ''
      "bins out after dinner": ''
      "bins out this evening": ''
      "bins out today please": ''
      "it's bins out night": ''
      "time to put the bins out": ''
      "gotta put the bins out": ''
      "better put the bins out": ''
      "let me put the bins out": ''
      "i put the bins out every week": ''
      "i put the bins out and they blew over last week": ''
      "next door's bins are out": ''
      "their bins are out": ''
      "everyone's bins are out": ''
      "your bins are out": ''
      "the bins are out of control": ''
      "bins emptied by the council": ''
      "the bins got emptied": ''
      "the bins were out": ''
      "are bins out": ''
      "bins out yet": ''
      "bins not out": ''
      "bins out lol no": ''
      "bins out. sike": ''
      "bins out? i forgot": ''
      "vacuum cleaned": ''
      "new hoover sorted": ''
      "living room's tidy": ''
      "living room finished painting": ''
      "i'm done in the living room": ''
      "lounge done up": ''
      "hoovering done by six": ''
      "hoovering's never done": ''
      "hoovering half done": ''
      "hoovering as good as done": ''
      "consider the hoovering done": ''
      "hoovering done ish": ''
      "sorta hoovered": ''
      "barely hoovered": ''
      "hardly hoovered": ''
      "only hoovered a bit": ''
      "i hoovered the car": ''
      "hoovered up my dinner": ''
      "so you hoovered": ''
      "we hoovered": ''
      "they hoovered": ''
      "you hoovered": ''
      "hoovered, kind of": ''
      "hoovered, in theory": ''
      "hoovered (the stairs only)": ''
      "hoovered. well, started to": ''
      "should've hoovered": ''
      "if only i had hoovered": ''
      "had i hoovered": ''
      "have i hoovered": ''
      "has the living room been hoovered": ''
      "living room hoovered, or is it": ''
      "i hoovered, didn't i": ''
      "bins are out aren't they": ''
      "bins are out, aren't they": ''
      "bins are out, are they": ''
      "bins are out, right": ''
      "put out the bins today": ''
      "just put the bins out will you": ''
      "approve all": ''
      "skip the bins": ''
  - member: Ana
    given: [claim Wash the dishes]
    says:
      "undo": undo Wash the dishes
      "UNDO": undo Wash the dishes
      "undo that please": undo Wash the dishes
      "oops undo": undo Wash the dishes
      "take that back": undo Wash the dishes
      "cancel that": undo Wash the dishes
      "sorry, undo the dishes": undo Wash the dishes
      "undo my last claim": undo Wash the dishes
      "withdraw my claim": undo Wash the dishes
      "i claimed the dishes by mistake": undo Wash the dishes
      "undo, i haven't done them": undo Wash the dishes
      "wait no undo that": undo Wash the dishes
      "scratch that": undo Wash the dishes
      "unclaim dishes": undo Wash the dishes
      "actually the dishes aren't done, undo": undo Wash the dishes
      "remove my dishes claim": undo Wash the dishes
      "can you undo that?": undo Wash the dishes
      "can i undo?": ''
      "don't undo": ''
      "undo the cat": ''
      "what does undo do": ''
      "i might undo that": ''
      "approve my dishes": ''
      "dishes done": ''
  - member: Ben
    given: [takeover Wash the dishes Ben]
    says:
      "did ana's dishes": claim Wash the dishes
      "washed the dishes for ana": claim Wash the dishes
      "done the washing up": claim Wash the dishes
      "give the dishes back to ana": hand_back Wash the dishes
      "hand back the dishes": hand_back Wash the dishes
      "handing ana's dishes back": hand_back Wash the dishes
      "ana can have the dishes back": hand_back Wash the dishes
      "hand it back": hand_back Wash the dishes
      "give ana her dishes back": hand_back Wash the dishes
      "cancel the takeover": hand_back Wash the dishes
      "no time for the dishes, giving them back": hand_back Wash the dishes
      "i want to give the dishes back": hand_back Wash the dishes
      "return the dishes to ana": hand_back Wash the dishes
      "i'm not giving the dishes back": ''
      "should i hand the dishes back": ''
      "i'll give the dishes back if i run out of time": ''
      "ana wants the dishes back": ''
  - member: Ana
    given: [takeover Wash the dishes Ben]
    says:
      "i'll do ben's bins in return": exchange Take out the bins
      "in exchange i'll take the bins": exchange Take out the bins
      "swap for ben's bins": exchange Take out the bins
      "exchange: bins": exchange Take out the bins
      "to return the favour i'll take his bins": exchange Take out the bins
      "ben did me a favour so i'll take the bins in return": exchange Take out the bins
      "i'll take the bins as a swap": exchange Take out the bins
      "i want my dishes back": hand_back Wash the dishes
      "i'll take my dishes back": hand_back Wash the dishes
      "do i have to take one in return": ''
      "dishes done": ''
  - member: Pat
    given: [claim Wash the dishes, claim Take out the bins]
    says:
      "approve dishes": approve Wash the dishes
      "approve ana": approve Wash the dishes
      "accept ana's dishes": approve Wash the dishes
      "dishes approved": approve Wash the dishes
      "ana's dishes are approved": approve Wash the dishes
      "dishes look good, approved": approve Wash the dishes
      "approved: dishes": approve Wash the dishes
      "i approve the washing up": approve Wash the dishes
      "approve the dishes please": approve Wash the dishes
      "apporve dishes": approve Wash the dishes
      "sign off the dishes": approve Wash the dishes
      "approve all but the bins": approve Wash the dishes
      "approve everything from ana": approve Wash the dishes
      "checked the dishes, approve": approve Wash the dishes
      "well done ana, approved": approve Wash the dishes
      "yes approve ana's dishes": approve Wash the dishes
      "👍 dishes": approve Wash the dishes
      "approve the dishes, not the bins": approve Wash the dishes
      "confirm dishes": approve Wash the dishes
      "approve ana dishes": approve Wash the dishes
      "great job on the dishes ana, approved!": approve Wash the dishes
      "ok ana's dishes": approve Wash the dishes
      "approve all": approve Wash the dishes; approve Take out the bins
      "approve both": approve Wash the dishes; approve Take out the bins
      "approve them all": approve Wash the dishes; approve Take out the bins
      "all approved": approve Wash the dishes; approve Take out the bins
      "approve the dishes and the bins": approve Wash the dishes; approve Take out the bins
      "approve ana's dishes and ben's bins": approve Wash the dishes; approve Take out the bins
      "yes to all": approve Wash the dishes; approve Take out the bins
      "approve all pending": approve Wash the dishes; approve Take out the bins
      "approve ana and ben": approve Wash the dishes; approve Take out the bins
      "reject dishes": disapprove Wash the dishes
      "reject ana's dishes because the pans are greasy": disapprove Wash the dishes
      "reject the dishes pans still dirty": disapprove Wash the dishes
      "dishes not approved": disapprove Wash the dishes
      "send back the dishes": disapprove Wash the dishes
      "dishes need doing again": disapprove Wash the dishes
      "disapprove ana": disapprove Wash the dishes
      "the dishes are still dirty, rejected": disapprove Wash the dishes
      "decline the dishes: not rinsed": disapprove Wash the dishes
      "ana needs to redo the dishes": disapprove Wash the dishes
      "dishes 👎": disapprove Wash the dishes
      "not approving the dishes, they're greasy": disapprove Wash the dishes
      "dishes aren't good enough, do them again": disapprove Wash the dishes
      "dishes rejected. pans!": disapprove Wash the dishes
      "approve": ''
      "reject": ''
      "approved?": ''
      "don't approve the dishes": ''
      "do not reject the bins": ''
      "dishes not approved yet": ''
      "i haven't approved the dishes": ''
      "did i approve the dishes": ''
      "i'll approve the dishes later": ''
      "i'll check and approve the dishes": ''
      "approve the dishes if they're clean": ''
      "reject the dishes if they're dirty": ''
      "reject the dishes, if they're dirty": ''
      "ana wants me to approve the dishes": ''
      "approve the cat": ''
      "can't approve the dishes now": ''
      "yes": ''
      "ok": ''
      "no": ''
      "thanks ana": ''
      "the dishes look good": ''
      "approve the dishes? not sure": ''
      "approve the dishes, no wait": ''
      "who approved the bins": ''
      "i'm not approving the dishes yet": ''
      "maybe approve all": ''
      "i approved the dishes yesterday": ''
      "ana did the dishes": ''
      "the bins stink": ''
      "about to approve all": ''
  - member: Pat
    given: [claim Take out the bins]
    says:
      "approve": approve Take out the bins
      "ok approved": approve Take out the bins
      "approve it": approve Take out the bins
      "yes approve": approve Take out the bins
      "looks good, approved": approve Take out the bins
      "approved, thanks ben": approve Take out the bins
      "approve ✅": approve Take out the bins
      "Approved!! well done": approve Take out the bins
      "accept": approve Take out the bins
      "reject": disapprove Take out the bins
      "rejected, the recycling is still there": disapprove Take out the bins
      "not approved": disapprove Take out the bins
      "reject it, wrong bin": disapprove Take out the bins
      "send it back": disapprove Take out the bins
      "approved the holiday at work": ''
      "the loan was approved": ''
      "my leave is approved": ''
      "not approved yet": ''
      "will approve later": ''
      "got the mortgage, approved!": ''
      "called the bank. rejected": ''
      "approve ana": ''
      "approve the dishes": ''
  - member: Pat
    says:
      "skip vacuuming this week": skip Vacuum the living room
      "skip the hoovering": skip Vacuum the living room
      "skip ben's vacuuming": skip Vacuum the living room
      "ben can skip the vacuuming this week": skip Vacuum the living room
      "no need to vacuum this week": skip Vacuum the living room
      "skip the living room for ben": skip Vacuum the living room
      "we'll skip the vacuuming, hoover's broken": skip Vacuum the living room
      "cancel the vacuuming this week": skip Vacuum the living room
      "please skip vacuum today": skip Vacuum the living room
      "skip this week's vacuuming": skip Vacuum the living room
      "ana is away till friday": pause Ana
      "anas away until the 5th": pause Ana
      "pause ana": pause Ana
      "pause ana's chores until sunday": pause Ana
      "ana's on holiday for a week": pause Ana
      "ana is sick today": pause Ana
      "Ana away til thurs": pause Ana
      "ana will be away until next monday": pause Ana
      "ana's at her grandma's until wednesday": pause Ana
      "put ana on pause for 3 days": pause Ana
      "ana's on a school trip till friday": pause Ana
      "ana is away this week": pause Ana
      "ana's away until friday, school trip": pause Ana
      "ana's staying with her dad until sunday": pause Ana
      "ana and ben are away until sunday": pause Ana; pause Ben
      "away till friday": pause Pat
      "i'm travelling until 12 march": pause Pat
      "on vacation for two weeks": pause Pat
      "pause me until wednesday": pause Pat
      "mark ana's dishes as done": claim Wash the dishes; approve Wash the dishes
      "never skip the bins": ''
      "skip the bins next week": ''
      "should we skip the vacuuming": ''
      "skip the bins if it rains": ''
      "skip the bins, actually no": ''
      "ben skipped the bins": ''
      "we need a skip": ''
      "ana is away next week": ''
      "ana's away from friday": ''
      "ana isn't away until friday": ''
      "ana's not back until friday maybe": ''
      "is ana away until friday": ''
      "grandma's away until friday": ''
      "ana wishes she was away until friday": ''
      "ana put the dishes away": ''
      "the shop is off until friday": ''
      "i'm off to bed": ''
      "pause the film": ''
      "ana is sick of the dishes": ''
      "i'm back": ''
      "ana's away on friday": ''
      "skip": ''
  - member: Pat
    given: [pause Ana]
    says:
      "ana's back": resume Ana
      "resume ana": resume Ana
      "ana is back from holiday": resume Ana
      "ana's home again": resume Ana
      "end ana's pause": resume Ana
      "ana is better now": resume Ana
      "resume ana's chores": resume Ana
      "ana's back tomorrow": ''
      "is ana back?": ''
      "ana's not back yet": ''
      "ana's back hurts": ''
---
members: [{ name: Sam, approver: true }, { name: Mark }, { name: Anne-Marie }, { name: José }, { name: James }]
chores:
  Unload the dishwasher: Mark
  Load the dishwasher: José
  Feed Whiskers: Mark
  Guitar: Mark
  Put away laundry: Mark
  Sweep and mop kitchen: Mark
  Bins in: Mark
  Bins out: Mark
  Teeth (morning): Anne-Marie
  Teeth (evening): Anne-Marie
  Get dressed: Anne-Marie
  Pick up toys: Anne-Marie
  Spelling practice: Anne-Marie
  Make lunch: Anne-Marie
  Dog walk: José
  Clean upstairs bathroom: José
  Clean downstairs toilet: José
  Defrost freezer: José
  Dusting: José
  Take vitamins: James
  Check the mail: James
  Change bed sheets: James
  Wäsche: James
  Clear table after dinner: James
  Shower: James
  🐠 Feed fish: James
  Lock up the chickens: James
  Wash car: James
  Maths worksheet: James
groups:
  - member: Mark
    says:
      "emptied the dishwasher": claim Unload the dishwasher
      "dishwasher done": claim Unload the dishwasher
      "dish washer is empty": claim Unload the dishwasher
      "unpacked dishwasher": claim Unload the dishwasher
      "fed whiskers": claim Feed Whiskers
      "whiskers has been fed": claim Feed Whiskers
      "gave wiskers his food": claim Feed Whiskers
      "fed the cat": claim Feed Whiskers
      "practiced guitar": claim Guitar
      "played guitar for half an hour": claim Guitar
      "guitar practice done": claim Guitar
      "did 20 mins of guitar": claim Guitar
      "put my clothes away": claim Put away laundry
      "laundry is put away": claim Put away laundry
      "put away the washing": claim Put away laundry
      "laundry's away": claim Put away laundry
      "swept and mopped the kitchen": claim Sweep and mop kitchen
      "kitchen floor done": claim Sweep and mop kitchen
      "did the kitchen": claim Sweep and mop kitchen
      "brought the bins in": claim Bins in
      "bins are back in": claim Bins in
      "bins out": claim Bins out
      "took the bins out": claim Bins out
      "swept the kitchen": ''
      "bins done": ''
      "folded the laundry": ''
      "tuned my guitar": ''
      "dropped my guitar": ''
      "whiskers is asleep": ''
      "the dishwasher has finished": ''
      "dishwasher is on": ''
      "put the dishwasher on": ''
      "i'm in the kitchen": ''
  - member: Anne-Marie
    says:
      "brushed my teeth this morning": claim Teeth (morning)
      "teeth (morning) done": claim Teeth (morning)
      "did my morning teeth": claim Teeth (morning)
      "evening teeth done": claim Teeth (evening)
      "brushed teeth tonight": claim Teeth (evening)
      "brushed my teeth before bed": claim Teeth (evening)
      "got dressed": claim Get dressed
      "i'm dressed": claim Get dressed
      "i got dressed all by myself": claim Get dressed
      "picked up my toys": claim Pick up toys
      "toys are all put away": claim Pick up toys
      "tidied up my toys": claim Pick up toys
      "i put my toys away": claim Pick up toys
      "did my spellings": claim Spelling practice
      "practised my spelling": claim Spelling practice
      "spelling done": claim Spelling practice
      "made my lunch": claim Make lunch
      "packed my lunch": claim Make lunch
      "brushed my teeth": ''
      "finished lunch": ''
      "had lunch": ''
      "played with my toys": ''
      "my teeth hurt": ''
      "good morning": ''
      "morning done": ''
      "get dressed": ''
      "lunch was yummy": ''
  - member: José
    says:
      "walked the dog": claim Dog walk
      "dog's been walked": claim Dog walk
      "took the dog out": claim Dog walk
      "took the dog round the block": claim Dog walk
      "dog walked 🐶": claim Dog walk
      "been for a walk with the dog": claim Dog walk
      "back from the dog walk": claim Dog walk
      "just got back from walking the dog": claim Dog walk
      "walked the dog in the rain": claim Dog walk
      "cleaned the bathroom": claim Clean upstairs bathroom
      "scrubbed the upstairs bathroom": claim Clean upstairs bathroom
      "bathroom is spotless": claim Clean upstairs bathroom
      "cleaned the loo": claim Clean downstairs toilet
      "downstairs loo done": claim Clean downstairs toilet
      "defrosted the freezer": claim Defrost freezer
      "freezer done": claim Defrost freezer
      "freezer is defrosted": claim Defrost freezer
      "dusted": claim Dusting
      "did the dusting": claim Dusting
      "dusted the shelves": claim Dusting
      "stacked the dishwasher": claim Load the dishwasher
      "dishwasher loaded": claim Load the dishwasher
      "i'll get the mail for james": takeover Check the mail
      "i'll take james' mail": takeover Check the mail
      "ill do james's mail": takeover Check the mail
      "I'll take over Mark's guitar": takeover Guitar
      "i'll pick up the toys for anne-marie": takeover Pick up toys
      "the dog is out": ''
      "fed the dog": ''
      "walked to school": ''
      "i walked": ''
      "went to the toilet": ''
      "done in the bathroom": ''
      "finished in the bathroom": ''
      "i'm done with the bathroom": ''
      "bathroom is free": ''
      "filled the freezer": ''
      "upstairs done": ''
      "cleaned": ''
      "mark walked the dog": ''
      "done and dusted": ''
      "the dog walked off": ''
  - member: James
    says:
      "took my vitamins": claim Take vitamins
      "had my vitamin": claim Take vitamins
      "vitamins taken": claim Take vitamins
      "got the mail": claim Check the mail
      "checked the mailbox": claim Check the mail
      "brought in the post": claim Check the mail
      "changed my sheets": claim Change bed sheets
      "bedding changed": claim Change bed sheets
      "put clean sheets on": claim Change bed sheets
      "wäsche done": claim Wäsche
      "did the wasche": claim Wäsche
      "cleared the table": claim Clear table after dinner
      "table's cleared": claim Clear table after dinner
      "showered": claim Shower
      "had a shower": claim Shower
      "took a shower": claim Shower
      "fed the goldfish": claim 🐠 Feed fish
      "fish fed": claim 🐠 Feed fish
      "locked up the chickens": claim Lock up the chickens
      "chickens are locked up": claim Lock up the chickens
      "locked the hens in": claim Lock up the chickens
      "washed the car": claim Wash car
      "car's clean": claim Wash car
      "finished my maths": claim Maths worksheet
      "maths worksheet done": claim Maths worksheet
      "did the work sheet": claim Maths worksheet
      "dinner done": ''
      "finished dinner": ''
      "made my bed": ''
      "bought vitamins": ''
      "had fish for dinner": ''
      "cleaned the shower": ''
      "set the table": ''
      "the chickens are out": ''
      "got in the car": ''
      "maths is hard": ''
      "you've got mail": ''
      "failed maths": ''
      "no mail today": ''
---
members: [{ name: Mum, approver: true }, { name: Leo }, { name: Chloe }, { name: Max }]
chores:
  Empty the dishwasher: Leo
  Walk Rufus: Leo
  Violin practice: Leo
  Clean your room: Leo
  Put the recycling out: Leo
  Hang up the washing: Chloe
  Water the tomatoes: Chloe
  Feed the guinea pigs: Chloe
  Wipe down the table: Chloe
  Do homework: Chloe
  Weed the garden: Max
  Cat litter: Max
  Feed the dog: Max
  Ironing: Max
  Clean the bathroom: Max
  Wash windows: Max
  Unpack school bag: Max
  Cook tea: Mum
  Laundry: Mum
groups:
  - member: Leo
    says:
      "Dishwasher emptied and put away": claim Empty the dishwasher
      "emptied dishwasher just now": claim Empty the dishwasher
      "the dishwasher's been unloaded": claim Empty the dishwasher
      "dishwasher: ✅": claim Empty the dishwasher
      "DISHWASHER DONE!!!": claim Empty the dishwasher
      "i have emptied the dish washer": claim Empty the dishwasher
      "emptyed the dishwasher": claim Empty the dishwasher
      "got the dishwasher emptied": claim Empty the dishwasher
      "dishwasher is all empty now": claim Empty the dishwasher
      "Hi! Just wanted to say I emptied the dishwasher": claim Empty the dishwasher
      "did the dishwasher thing": claim Empty the dishwasher
      "ok dishwasher done what else": claim Empty the dishwasher
      "finished unloading the dishwasher": claim Empty the dishwasher
      "done w the dishwasher": claim Empty the dishwasher
      "emptied the dishwasher, everything's put away": claim Empty the dishwasher
      "dishwasher done, that's my bit": claim Empty the dishwasher
      "dishwasher unloaded :)": claim Empty the dishwasher
      "i've gone ahead and emptied the dishwasher": claim Empty the dishwasher
      "rufus is walked": claim Walk Rufus
      "walked the dog": claim Walk Rufus
      "took rufus out": claim Walk Rufus
      "took rufus on a long walk": claim Walk Rufus
      "rufus walk done": claim Walk Rufus
      "walked rufus for an hour": claim Walk Rufus
      "rufus and i went for a walk": claim Walk Rufus
      "been out with rufus": claim Walk Rufus
      "walked ruffus": claim Walk Rufus
      "dog walk done": claim Walk Rufus
      "took rufus out for his walk": claim Walk Rufus
      "walked rufus, he loved it": claim Walk Rufus
      "just walked rufus around the neighborhood": claim Walk Rufus
      "rufus got his walk": claim Walk Rufus
      "practiced violin": claim Violin practice
      "did my violin": claim Violin practice
      "violin done for today": claim Violin practice
      "done my practice": claim Violin practice
      "i practised": claim Violin practice
      "played my violin": claim Violin practice
      "practiced the violin for 20 min": claim Violin practice
      "violin practice is finished": claim Violin practice
      "just did half an hour of violin": claim Violin practice
      "violin practice ✔": claim Violin practice
      "did some violin practice": claim Violin practice
      "cleaned my room": claim Clean your room
      "room's clean": claim Clean your room
      "tidied my bedroom": claim Clean your room
      "my room is done": claim Clean your room
      "room tidied": claim Clean your room
      "cleaned up my room": claim Clean your room
      "my room is all clean now": claim Clean your room
      "I cleaned my room, come see": claim Clean your room
      "room is clean mum": claim Clean your room
      "recycling's out": claim Put the recycling out
      "took out the recycling": claim Put the recycling out
      "recycling is at the curb": claim Put the recycling out
      "did the recycling": claim Put the recycling out
      "recycling has gone out": claim Put the recycling out
      "taken the recycling bin out": claim Put the recycling out
      "i'll hang up the washing for chloe": takeover Hang up the washing
      "i will take chloes washing": takeover Hang up the washing
      "I'd like to take over the washing from Chloe": takeover Hang up the washing
      "i'll do chloe's laundry for her": takeover Hang up the washing
      "i'll take over from chloe on the washing": takeover Hang up the washing
      "i'll do the weeding for max": takeover Weed the garden
      "i'll weed the garden for Max, he has exams": takeover Weed the garden
      "max's weeding is mine today": takeover Weed the garden
      "i'll take max's turn on the weeding": takeover Weed the garden
      "dishwasher's full": ''
      "the dishwasher is clean": ''
      "dishwasher needs emptying": ''
      "emptying the dishwasher": ''
      "dishwasher is nearly empty": ''
      "is the dishwasher empty": ''
      "the dishwasher isn't empty": ''
      "who emptied the dishwasher": ''
      "chloe emptied the dishwasher for me": ''
      "i would have emptied the dishwasher": ''
      "supposed to have emptied the dishwasher": ''
      "i got chloe to empty the dishwasher": ''
      "got the dishwasher fixed": ''
      "had the dishwasher emptied": ''
      "rufus is out": ''
      "rufus wants a walk": ''
      "rufus needs walking": ''
      "rufus walked in mud": ''
      "rufus did a poo": ''
      "rufus had a bath": ''
      "fed rufus": ''
      "rufus is done for": ''
      "taking rufus out": ''
      "rufus hasn't been walked": ''
      "rufus has not had his walk": ''
      "no violin today": ''
      "violin is out of tune": ''
      "skipped violin": ''
      "missed violin practice": ''
      "violin lesson done": ''
      "my room is a mess": ''
      "i'm in my room": ''
      "my room is never clean": ''
      "room is sort of clean": ''
      "room's clean-ish": ''
      "kinda cleaned my room": ''
      "cleaned my room a bit": ''
      "cleaned my room mostly": ''
      "cleaned chloe's room": ''
      "recycling day tomorrow": ''
      "i'll walk rufus": ''
      "i'll take rufus out": ''
      "i'll take rufus": ''
      "let me do the dishwasher": ''
      "i can do the dishwasher": ''
      "i'll do it": ''
      "i'll take it": ''
      "max can do my dishwasher": ''
      "i could take max's weeding": ''
      "i'll feed the dog": ''
      "i'll have a shower": ''
      "i'll take the bathroom first": ''
      "i'll have tea": ''
      "i'll cover my ears": ''
      "i'll get the windows": ''
      "i'm doing homework": ''
      "i'm doing my homework": ''
      "i'll grab tea": ''
      "take over the world": ''
      "i'm off": ''
      "i'm ill": ''
      "focus is hard": ''
      "quiet": ''
      "help me with the dishwasher": ''
      "can you empty the dishwasher": ''
      "i'm going away for a week in june": ''
  - member: Chloe
    says:
      "hung the washing up": claim Hang up the washing
      "washing is hung up": claim Hang up the washing
      "hung out the laundry": claim Hang up the washing
      "washing done": claim Hang up the washing
      "pegged out the washing": claim Hang up the washing
      "watered the tomatos": claim Water the tomatoes
      "tomatoes watered": claim Water the tomatoes
      "gave the tomatoes a drink": claim Water the tomatoes
      "did the watering": claim Water the tomatoes
      "tomato plants watered": claim Water the tomatoes
      "fed the guinea pigs": claim Feed the guinea pigs
      "guinea pigs have been fed": claim Feed the guinea pigs
      "fed the guineas": claim Feed the guinea pigs
      "fed the piggies": claim Feed the guinea pigs
      "fed guinea pig": claim Feed the guinea pigs
      "wiped the table": claim Wipe down the table
      "table wiped": claim Wipe down the table
      "cleaned the table": claim Wipe down the table
      "table's been wiped down": claim Wipe down the table
      "homework done": claim Do homework
      "finished all my homework": claim Do homework
      "did my maths homework": claim Do homework
      "homework's finished": claim Do homework
      "i've completed my homework for today": claim Do homework
      "done with homework": claim Do homework
      "homework is all done yay": claim Do homework
      "did the washing up": ''
      "washed up": ''
      "picked the tomatoes": ''
      "ate the tomatoes": ''
      "the guinea pigs are cute": ''
      "homework is due": ''
      "got homework": ''
      "i got my homework back": ''
      "finished school": ''
      "homework's on the table": ''
      "handed in my homework": ''
      "did leo's homework": ''
      "did one page of homework": ''
      "the washing is dry": ''
      "the washing is wet": ''
      "washing's still out": ''
  - member: Max
    says:
      "weeded": claim Weed the garden
      "did the weeding": claim Weed the garden
      "garden's weeded": claim Weed the garden
      "pulled the weeds": claim Weed the garden
      "weeding finished": claim Weed the garden
      "changed the litter": claim Cat litter
      "cleaned out the cat litter": claim Cat litter
      "litter tray done": claim Cat litter
      "emptied the litter box": claim Cat litter
      "dog fed": claim Feed the dog
      "fed the pup": claim Feed the dog
      "gave the dog his breakfast": claim Feed the dog
      "dog has eaten": claim Feed the dog
      "ironed my shirts": claim Ironing
      "ironing's done": claim Ironing
      "did the ironing": claim Ironing
      "finished ironing": claim Ironing
      "bathroom cleaned": claim Clean the bathroom
      "bathroom done": claim Clean the bathroom
      "cleaned bathrom": claim Clean the bathroom
      "gave the bathroom a good clean": claim Clean the bathroom
      "bathroom's sparkling": claim Clean the bathroom
      "windows washed": claim Wash windows
      "cleaned the windows": claim Wash windows
      "did all the windows": claim Wash windows
      "unpacked my bag": claim Unpack school bag
      "emptied my backpack": claim Unpack school bag
      "weeding, ironing and windows all done": claim Weed the garden; claim Ironing; claim Wash windows
      "did the weeding, the ironing and the windows": claim Weed the garden; claim Ironing; claim Wash windows
      "weeded the garden, ironed, washed the windows": claim Weed the garden; claim Ironing; claim Wash windows
      "fed the cat": ''
      "walked the dog": ''
      "opened the windows": ''
      "windows update finished": ''
      "packed my bag": ''
      "been in the garden": ''
      "went to the bathroom": ''
      "finished bathroom break": ''
      "the dog is clean": ''
      "the iron is on": ''
      "i feel ironed out": ''
      "school done": ''
      "finished work": ''
  - member: Mum
    given: [claim Empty the dishwasher, claim Do homework, claim Ironing]
    says:
      "approve leo's dishwasher": approve Empty the dishwasher
      "dishwasher ok, approve": approve Empty the dishwasher
      "Leo's dishwasher approved ✅": approve Empty the dishwasher
      "approve the dishwasher for leo": approve Empty the dishwasher
      "approve leos": approve Empty the dishwasher
      "dishwasher 👍": approve Empty the dishwasher
      "ok approve the dishwasher thanks": approve Empty the dishwasher
      "good job leo, dishwasher approved": approve Empty the dishwasher
      "approving the dishwasher": approve Empty the dishwasher
      "give leo his points": approve Empty the dishwasher
      "approve leo's dishwasher claim": approve Empty the dishwasher
      "mark leo's dishwasher as approved": approve Empty the dishwasher
      "that's fine, approve the dishwasher": approve Empty the dishwasher
      "reject chloe's homework, question 4 is blank": disapprove Do homework
      "homework rejected": disapprove Do homework
      "don't accept the homework, it's half done, reject it": disapprove Do homework
      "send chloe's homework back": disapprove Do homework
      "chloe needs to do her homework again": disapprove Do homework
      "homework isn't good enough": disapprove Do homework
      "no, reject the homework": disapprove Do homework
      "unapprove and reject homework": disapprove Do homework
      "decline chloe's claim": disapprove Do homework
      "reject homework as it isn't finished": disapprove Do homework
      "approve all of them": approve Empty the dishwasher; approve Do homework; approve Ironing
      "approve all 3": approve Empty the dishwasher; approve Do homework; approve Ironing
      "yes approve everything": approve Empty the dishwasher; approve Do homework; approve Ironing
      "approve the lot": approve Empty the dishwasher; approve Do homework; approve Ironing
      "accept all": approve Empty the dishwasher; approve Do homework; approve Ironing
      "approve all claims": approve Empty the dishwasher; approve Do homework; approve Ironing
      "everything's approved": approve Empty the dishwasher; approve Do homework; approve Ironing
      "all good, approve all": approve Empty the dishwasher; approve Do homework; approve Ironing
      "approve all please, thanks all": approve Empty the dishwasher; approve Do homework; approve Ironing
      "skip the weeding": skip Weed the garden
      "skip weeding today": skip Weed the garden
      "max doesn't have to do the weeding this week": skip Weed the garden
      "skip the garden this weekend": skip Weed the garden
      "skip the weeding this time, too wet": skip Weed the garden
      "skip this round of weeding": skip Weed the garden
      "let max skip the weeding": skip Weed the garden
      "leo is away until sunday": pause Leo
      "leo's at scout camp until friday": pause Leo
      "pause leo till the 15th": pause Leo
      "leo is in france until next tuesday": pause Leo
      "leo is ill, pause him until thursday": pause Leo
      "leo's away for the rest of the week": pause Leo
      "Leo is away, back on Friday": pause Leo
      "pause leo's chores for a few days": pause Leo
      "leo's gone until friday night": pause Leo
      "made tea": claim Cook tea
      "cooked dinner": claim Cook tea
      "i've cooked tea": claim Cook tea
      "did the laundry": claim Laundry
      "laundry folded": claim Laundry
      "put a load of washing on": claim Laundry
      "leo says approve": ''
      "did you approve the homework": ''
      "need to check the homework": ''
      "homework not checked yet": ''
      "i'll reject it if it's wrong": ''
      "why was the homework rejected": ''
      "nothing approved": ''
      "don't approve all": ''
      "never approve the ironing": ''
      "leo's away with the fairies": ''
      "leo is at school until 3": ''
      "leo is in bed until 10": ''
      "leo is grounded until friday": ''
      "leo is in trouble until friday": ''
      "leo's off games until friday": ''
      "tea's at six": ''
      "had tea": ''
      "pass the homework": ''
      "all done?": ''
      "leo failed the homework": ''
      "ok leo": ''
      "yes chloe": ''
      "leo is back to his old tricks": ''
      "i need a holiday": ''
      "i need a week away": ''
      "skip to the end": ''
      "chloe can't skip homework": ''
---
members: [{ name: Rachel, approver: true }, { name: Noah }, { name: Isla }, { name: Theo }]
chores:
  Do the dishes: Noah
  Take the trash out: Noah
  Feed the rabbit: Noah
  Practice piano: Noah
  Rake leaves: Noah
  Put laundry in the hamper: Isla
  Make your bed: Isla
  Sweep the kitchen floor: Isla
  Water houseplants: Isla
  Clean the fish tank: Isla
  Read 20 pages: Isla
  Vacuum bedroom: Theo
  Bring in the mail: Theo
  Clean the litter tray: Theo
  Sort recycling: Theo
  Wipe the kitchen counters: Theo
  Walk the dog: Theo
  Replace air filter: Rachel
groups:
  - member: Noah
    says:
      "washed the dishes": claim Do the dishes
      "all the dishes are washed": claim Do the dishes
      "just got done with the dishes": claim Do the dishes
      "dishes are finally done 🎉": claim Do the dishes
      "Dishes - check!": claim Do the dishes
      "finished up the dishes": claim Do the dishes
      "i'm done washing the dishes": claim Do the dishes
      "the dishes have all been done": claim Do the dishes
      "dishes = done": claim Do the dishes
      "dishes are done now mom": claim Do the dishes
      "Did the dishes. Can I have screen time?": claim Do the dishes
      "done: dishes": claim Do the dishes
      "dishes washed dried and put away": claim Do the dishes
      "I did the dishes tonight": claim Do the dishes
      "dishes done and dusted": claim Do the dishes
      "I've washed up": claim Do the dishes
      "dishes are done, finally": claim Do the dishes
      "Dishes done ✅✅✅": claim Do the dishes
      "just finished with the dishes": claim Do the dishes
      "i did all the dishes by myself!": claim Do the dishes
      "ok ok dishes done": claim Do the dishes
      "ok dishes washed": claim Do the dishes
      "yes dishes are clean": claim Do the dishes
      "sink's empty, dishes done": claim Do the dishes
      "done with the washing up now": claim Do the dishes
      "dishes: finished": claim Do the dishes
      "trash is out": claim Take the trash out
      "took the trash out": claim Take the trash out
      "i took out the garbage": claim Take the trash out
      "trash taken out": claim Take the trash out
      "trash has been taken care of": claim Take the trash out
      "took trash out": claim Take the trash out
      "garbage done": claim Take the trash out
      "took the trash to the curb": claim Take the trash out
      "I already took the trash out": claim Take the trash out
      "trash duty done": claim Take the trash out
      "trashs out": claim Take the trash out
      "just took out the trash and put a new bag in": claim Take the trash out
      "fed the bunny": claim Feed the rabbit
      "rabbit's fed": claim Feed the rabbit
      "bunny has been fed 🐰": claim Feed the rabbit
      "i fed the rabit": claim Feed the rabbit
      "rabbit fed and watered": claim Feed the rabbit
      "gave the rabbit its food": claim Feed the rabbit
      "fed the rabbit his carrots": claim Feed the rabbit
      "practiced piano": claim Practice piano
      "piano practiced": claim Practice piano
      "did piano": claim Practice piano
      "i did my piano practice": claim Practice piano
      "finished practicing piano": claim Practice piano
      "played piano for 20 minutes": claim Practice piano
      "piano is done": claim Practice piano
      "done practising the piano": claim Practice piano
      "raked the leaves": claim Rake leaves
      "leaves are raked": claim Rake leaves
      "did the raking": claim Rake leaves
      "raked up all the leaves": claim Rake leaves
      "finished raking the yard": claim Rake leaves
      "leaves done!": claim Rake leaves
      "I'll walk the dog for Theo": takeover Walk the dog
      "i'll take theo's dog walk": takeover Walk the dog
      "I can cover Theo's walk tonight": takeover Walk the dog
      "taking over the dog walk from theo": takeover Walk the dog
      "let me walk the dog for theo": takeover Walk the dog
      "I'll take the dog out for Theo today": takeover Walk the dog
      "theo's sick, i'll walk the dog for him": takeover Walk the dog
      "i got theo's dog walk": takeover Walk the dog
      "i'll take over walking the dog": takeover Walk the dog
      "i'll take over for theo, the dog walk": takeover Walk the dog
      "put me down for theo's dog walk": takeover Walk the dog
      "I want to take over the dog walk": takeover Walk the dog
      "i'll walk the dog instead of theo": takeover Walk the dog
      "focus time for 1 hour": focus
      "focus 25m": focus
      "i'm focusing until 4pm": focus
      "no notifications for 2 hours": focus
      "do not disturb for 3h": focus
      "focus mode 2 hours": focus
      "need to concentrate for an hour": focus
      "studying, focus for 90 min": focus
      "I haven't done the dishes": ''
      "not done the dishes": ''
      "didnt take the trash out": ''
      "I still need to feed the rabbit": ''
      "gonna do the dishes in a sec": ''
      "will do the dishes after this episode": ''
      "about to take the trash out": ''
      "on my way to feed the rabbit": ''
      "dishes in progress": ''
      "working on the dishes": ''
      "halfway through the dishes": ''
      "dishes are soaking": ''
      "have the dishes been done": ''
      "has anyone fed the rabbit": ''
      "anyone done the dishes": ''
      "you done the dishes": ''
      "isla did my dishes": ''
      "isla said she fed the rabbit": ''
      "mom already took the trash out": ''
      "the trash was taken out by theo": ''
      "heard the dishes are done": ''
      "apparently the rabbit's been fed": ''
      "the dishes should be done": ''
      "the dishes will be done": ''
      "the dishes must be done by 7": ''
      "dishes to be done": ''
      "dishes almost finished": ''
      "the rabbit is so cute": ''
      "the rabbit bit me": ''
      "rabbit food is finished": ''
      "piano tuner came": ''
      "the leaves are pretty": ''
      "he leaves tomorrow": ''
      "trash talk": ''
      "the trash truck came": ''
      "I took the trash out last time": ''
      "I did the dishes on Monday": ''
      "I did the dishes all week": ''
      "usually i do the dishes": ''
      "i used to practice piano": ''
      "wish I had fed the rabbit": ''
      "thought the dishes were done": ''
      "dishes done, NOT": ''
      "dishes done (not really)": ''
      "as if i did the dishes": ''
      "like hell i did the dishes": ''
      "no way i did the dishes": ''
      "never said i did the dishes": ''
      "i lied, dishes done": ''
      "dishes done = allowance": ''
      "dishes done, then tv": ''
      "piano done me in": ''
      "done with piano forever": ''
      "i'm done with piano lessons": ''
      "i quit piano": ''
      "I'm not going to walk the dog for Theo": ''
      "theo asked me to walk the dog": ''
      "theo, can you take my dishes": ''
      "someone take the dishes please": ''
      "who wants to take my dishes": ''
      "I would take theo's walk but I'm busy": ''
      "i'll take theo's walk, maybe": ''
      "i'll walk the dog for theo next week": ''
      "i'll think about taking theo's walk": ''
      "can't do the dishes tonight": ''
      "sorry": ''
      "i'll do the dishes and take the trash out": ''
  - member: Isla
    says:
      "put my laundry in the hamper": claim Put laundry in the hamper
      "laundry's in the hamper": claim Put laundry in the hamper
      "clothes are in the hamper": claim Put laundry in the hamper
      "laundry done": claim Put laundry in the hamper
      "made my bed": claim Make your bed
      "bed's made": claim Make your bed
      "my bed is made!": claim Make your bed
      "i maked my bed": claim Make your bed
      "did my bed": claim Make your bed
      "made the bed this am": claim Make your bed
      "swept the floor": claim Sweep the kitchen floor
      "kitchen swept": claim Sweep the kitchen floor
      "swept the kitchen": claim Sweep the kitchen floor
      "floor's been swept": claim Sweep the kitchen floor
      "did the sweeping": claim Sweep the kitchen floor
      "swept up": claim Sweep the kitchen floor
      "watered the plants": claim Water houseplants
      "plants watered 🌱": claim Water houseplants
      "watered all the house plants": claim Water houseplants
      "plants have had their water": claim Water houseplants
      "watered my plants today": claim Water houseplants
      "cleaned the tank": claim Clean the fish tank
      "fish tank is clean": claim Clean the fish tank
      "cleaned out the aquarium": claim Clean the fish tank
      "fishtank done": claim Clean the fish tank
      "read 20 pages": claim Read 20 pages
      "read my 20 pages": claim Read 20 pages
      "reading done": claim Read 20 pages
      "read my book": claim Read 20 pages
      "finished my reading": claim Read 20 pages
      "read 25 pages": claim Read 20 pages
      "read 5 pages": ''
      "read 2 pages": ''
      "fed the fish": ''
      "cleaned the kitchen": ''
      "mopped the floor": ''
      "the floor is wet": ''
      "bed time": ''
      "in bed reading": ''
      "my bed is comfy": ''
      "i made a mess": ''
      "made a cake": ''
      "drank water": ''
      "the plants need water": ''
      "the fish died": ''
      "read your message": ''
      "i read that": ''
      "laundry is on the floor": ''
      "make your bed": ''
      "read 20 pages tonight please": ''
      "finished in the kitchen": ''
  - member: Theo
    says:
      "vacuumed my room": claim Vacuum bedroom
      "hoovered the bedroom": claim Vacuum bedroom
      "bedroom's vacuumed": claim Vacuum bedroom
      "vaccuumed": claim Vacuum bedroom
      "got the mail": claim Bring in the mail
      "brought the mail in": claim Bring in the mail
      "mail's in": claim Bring in the mail
      "grabbed the mail": claim Bring in the mail
      "litter's done": claim Clean the litter tray
      "scooped the litter box": claim Clean the litter tray
      "cat litter cleaned": claim Clean the litter tray
      "cleaned the cats litter tray": claim Clean the litter tray
      "sorted the recycling": claim Sort recycling
      "recycling sorted": claim Sort recycling
      "done the recycling": claim Sort recycling
      "wiped the counters": claim Wipe the kitchen counters
      "counters are wiped down": claim Wipe the kitchen counters
      "wiped down the kitchen": claim Wipe the kitchen counters
      "cleaned the worktops": claim Wipe the kitchen counters
      "dog's walked": claim Walk the dog
      "walked the dog 🐕": claim Walk the dog
      "took the dog for a walk": claim Walk the dog
      "back from walking the dog": claim Walk the dog
      "the dog has been walked": claim Walk the dog
      "walked doggo": claim Walk the dog
      "took the dog on her walk": claim Walk the dog
      "finished the dog walk": claim Walk the dog
      "just walked the dog and he's knackered": claim Walk the dog
      "dog's been out": claim Walk the dog
      "mail's here": ''
      "the mail came": ''
      "the dog walked into a door": ''
      "the dog ate the mail": ''
      "dog is asleep": ''
      "the dog wants out": ''
      "let the dog in": ''
      "washed the dog": ''
      "walked home": ''
      "the counters are sticky": ''
      "cleaned my room": ''
      "dog walker came": ''
      "the dog walker walked the dog": ''
      "litter everywhere": ''
  - member: Noah
    given: [claim Do the dishes, claim Rake leaves]
    says:
      "undo dishes": undo Do the dishes
      "sorry undo the dishes, not finished": undo Do the dishes
      "take back the dishes claim": undo Do the dishes
      "i didn't actually do the dishes, undo": undo Do the dishes
      "dishes weren't done, undo that": undo Do the dishes
      "undo the washing up please": undo Do the dishes
      "remove the dishes, my mistake": undo Do the dishes
      "untick dishes": undo Do the dishes
      "oops, dishes aren't done. undo": undo Do the dishes
  - member: Rachel
    given: [claim Do the dishes, claim Make your bed, claim Walk the dog]
    says:
      "approve noah's dishes": approve Do the dishes
      "Approve dishes for Noah": approve Do the dishes
      "dishes are approved": approve Do the dishes
      "noah's dishes ok": approve Do the dishes
      "approve noah": approve Do the dishes
      "dishes good, approve": approve Do the dishes
      "I approve Noah's dishes": approve Do the dishes
      "go ahead and approve the dishes": approve Do the dishes
      "accept the dishes": approve Do the dishes
      "approve the dishes, nice job": approve Do the dishes
      "yep approve the dishes": approve Do the dishes
      "dishes are spotless, approved": approve Do the dishes
      "approve dishes 👍": approve Do the dishes
      "signing off on the dishes": approve Do the dishes
      "approve the dishes only": approve Do the dishes
      "approve the bed and the dog walk": approve Make your bed; approve Walk the dog
      "approve isla and theo": approve Make your bed; approve Walk the dog
      "approve everything except the dishes": approve Make your bed; approve Walk the dog
      "approve bed, approve walk": approve Make your bed; approve Walk the dog
      "reject noah's dishes": disapprove Do the dishes
      "disapprove the dishes, still dirty": disapprove Do the dishes
      "deny the dishes": disapprove Do the dishes
      "dishes rejected - pots not washed": disapprove Do the dishes
      "no, dishes aren't approved": disapprove Do the dishes
      "not approving noah's dishes": disapprove Do the dishes
      "redo the dishes noah": disapprove Do the dishes
      "the dishes need to be redone": disapprove Do the dishes
      "reject dishes: there's still food on the plates": disapprove Do the dishes
      "sending the dishes back, they're greasy": disapprove Do the dishes
      "I'm rejecting the dishes": disapprove Do the dishes
      "dishes not good enough": disapprove Do the dishes
      "reject the dishes, he said they were done but they aren't": disapprove Do the dishes
      "don't approve the dishes, reject them": disapprove Do the dishes
      "the dishes aren't done properly, send them back": disapprove Do the dishes
      "do the dishes need approving": ''
      "what needs approving": ''
      "anything to approve?": ''
      "I need to approve the dishes": ''
      "I want to see the dishes before I approve": ''
      "not going to approve yet": ''
      "wait before approving the dishes": ''
      "leave the dishes for now": ''
      "checking the dishes now": ''
      "dad can approve the dishes": ''
      "dad approved the dishes": ''
      "noah keeps asking me to approve": ''
      "I already approved the dishes": ''
      "I rejected the dishes last time": ''
      "remind me to approve the bed": ''
      "won't reject the dishes": ''
      "no need to reject the dishes": ''
      "I can approve the dishes": ''
      "i can't approve": ''
      "could approve all": ''
      "approve nothing": ''
      "approve none": ''
      "the dog approves": ''
  - member: Rachel
    says:
      "skip raking this week": skip Rake leaves
      "skip the leaves": skip Rake leaves
      "skip noah's raking, it's pouring": skip Rake leaves
      "no raking this week, skip it": skip Rake leaves
      "we can skip the leaves today": skip Rake leaves
      "noah can skip raking today": skip Rake leaves
      "skip the leaves for this week": skip Rake leaves
      "let's skip the raking this time": skip Rake leaves
      "skip leaves pls": skip Rake leaves
      "isla is away until thursday": pause Isla
      "Isla's away till Sat": pause Isla
      "pause Isla until next week": pause Isla
      "isla is on vacation through sunday": pause Isla
      "isla is sick until wednesday": pause Isla
      "pause isla for the week": pause Isla
      "isla's at a sleepover until tomorrow": pause Isla
      "isla is gone for 4 days": pause Isla
      "pause isla, she's got the flu": pause Isla
      "isla's away from today until friday": pause Isla
      "isla is away until 5 march": pause Isla
      "isla will be gone till friday": pause Isla
      "isla's on a trip until thursday evening": pause Isla
      "I'm away until Friday": pause Rachel
      "i'll be away for 3 days": pause Rachel
      "going away until sunday": pause Rachel
      "i'm on a work trip till wed": pause Rachel
      "pause my chores until the 9th": pause Rachel
      "changed the air filter": claim Replace air filter
      "replaced the filter": claim Replace air filter
      "filter swapped": claim Replace air filter
      "I need to skip lunch": ''
      "skipping breakfast today": ''
      "noah wants to skip the leaves": ''
      "can noah skip raking?": ''
      "no skipping the leaves": ''
      "isla wants to go away until friday": ''
      "isla was sick until yesterday": ''
      "isla's friend is away until friday": ''
      "when is isla away until": ''
      "isla's away in april": ''
      "isla isn't sick": ''
      "theo's phone is off until friday": ''
      "school is off until monday": ''
      "i'm off today": ''
      "quiet today": ''
      "we skipped the leaves last week": ''
      "skip piano if he's tired": ''
      "air filter ordered": ''
      "bought an air filter": ''
