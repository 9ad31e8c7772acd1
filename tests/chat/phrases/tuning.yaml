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
---
members: [{ name: Zoë }, { name: Marcus }, { name: Ollie }, { name: Dad, approver: true }]
chores:
  Empty dishwasher: Zoë
  Walk Biscuit: Zoë
  Piano practice: Zoë
  Tidy bedroom: Zoë
  Water the plants: Zoë
  Mow the lawn: Marcus
  Fold laundry: Marcus
  Recycling: Marcus
  Set the table: Marcus
  Homework: Ollie
  Make bed: Ollie
  Clean hamster cage: Ollie
  Sweep the porch: Ollie
groups:
  - member: Zoë
    says:
      dishwasher's emptied: claim Empty dishwasher
      i unloaded the dishwasher: claim Empty dishwasher
      Just got back from walking Biscuit: claim Walk Biscuit
      biscuit has had his walk: claim Walk Biscuit
      took biscuit for a walk 🐕: claim Walk Biscuit
      practised piano for 30 mins: claim Piano practice
      piano ✅: claim Piano practice
      my room is tidy now: claim Tidy bedroom
      tidyed my bedroom: claim Tidy bedroom
      plants have been watered: claim Water the plants
      gave the plants some water: claim Water the plants
      ok so I did the dishwasher and the plants: claim Empty dishwasher; claim Water the plants
      walked biscuit, will do piano after tea: claim Walk Biscuit
      Finally finished my piano practise!!: claim Piano practice
      all done with the dishwaser: claim Empty dishwasher
      can you mark the plants as done: claim Water the plants
      i'll do marcus's laundry: takeover Fold laundry
      let me cover the recycling for marcus: takeover Recycling
      I can take the table off Marcus tonight: takeover Set the table
      taking over ollies porch: takeover Sweep the porch
      need to focus for 45 mins: focus
      do not disturb until 5pm: focus
      i'm at camp till sunday: request_pause Zoë
      about to walk biscuit: ''
      biscuit ate my sock: ''
      the dishwasher is still running: ''
      dishwasher finished its cycle: ''
      piano is so boring: ''
      nearly finished tidying my bedroom: ''
      i watered the plants last week: ''
      do i have to do piano today: ''
      marcus walked biscuit: ''
      dad said the dishwasher was done: ''
      if i tidy my room can i go out: ''
      wish the dishwasher emptied itself: ''
      I did NOT walk biscuit: ''
      emptied the top rack of the dishwasher: ''
      yeah right like i tidied my room: ''
      the plants look dead: ''
      i should have watered the plants: ''
      marcus can you walk biscuit: ''
      walking biscuit now: ''
      i'm not doing marcus's laundry: ''
      maybe i'll take the recycling for marcus: ''
      i loaded the dishwasher: ''
      bought biscuit a new lead: ''
  - member: Marcus
    says:
      lawn mowed: claim Mow the lawn
      cut the grass: claim Mow the lawn
      Laundry's all folded 👕: claim Fold laundry
      i folded the clothes: claim Fold laundry
      put the recycling out: claim Recycling
      recyling sorted: claim Recycling
      table is set: claim Set the table
      laid the table for dinner: claim Set the table
      did lawn + laundry: claim Mow the lawn; claim Fold laundry
      "didn't get to the lawn but the recycling is done": claim Recycling
      thats the mowing done: claim Mow the lawn
      Hey, I've already taken care of the recycling: claim Recycling
      ill walk biscuit for zoe: takeover Walk Biscuit
      gonna take over zoë's dishwasher: takeover Empty dishwasher
      set the table please ollie: ''
      too wet to mow the lawn: ''
      lawn done?: ''
      started folding the laundry: ''
      half the laundry is folded: ''
      who did the recycling: ''
      the recycling gets collected on tuesday: ''
      i always set the table: ''
      I'm so done with laundry: ''
      left my keys on the table: ''
      ill have the lawn done by six: ''
      tried to mow the lawn but the mower broke: ''
      recycling needs to be done: ''
      approve zoe's piano: ''
      i think the laundry is done: ''
  - member: Ollie
    says:
      i dun my homework: claim Homework
      hw done: claim Homework
      i made my bed!!!: claim Make bed
      bed made: claim Make bed
      cleaned out the hamster: claim Clean hamster cage
      hamsters cage is clean: claim Clean hamster cage
      i sweeped the porch: claim Sweep the porch
      swept porch and made bed and did homework: claim Sweep the porch; claim Make bed; claim Homework
      finnished my homwork: claim Homework
      going to bed: ''
      im in bed: ''
      no homework today: ''
      the hamster got out: ''
      the hamster is out of the cage: ''
      did most of my homework: ''
      homework done lol jk: ''
      "you said \"make your bed\"": ''
      i lost my homework: ''
      made my bed yesterday: ''
      cant focus today: ''
  - member: Zoë
    given: [claim Piano practice, claim Walk Biscuit]
    says:
      undo piano: undo Piano practice
      oops i didnt mean to claim biscuit, take it back: undo Walk Biscuit
      please cancel my piano claim: undo Piano practice
      unclaim the walk: undo Walk Biscuit
      how do i undo: ''
      dont undo the piano: ''
  - member: Marcus
    given: [takeover Walk Biscuit Marcus]
    says:
      walked the dog for zoe: claim Walk Biscuit
      biscuit walked: claim Walk Biscuit
      hand biscuit back to zoe: hand_back Walk Biscuit
      zoe can have the walk back: hand_back Walk Biscuit
      might have to give biscuit back: ''
  - member: Zoë
    given: [takeover Walk Biscuit Marcus]
    says:
      in return i'll do the recycling: exchange Recycling
      ill swap and take marcus's lawn: exchange Mow the lawn
  - member: Dad
    given: [claim Piano practice, claim Mow the lawn, claim Make bed]
    says:
      approve everything: approve Piano practice; approve Mow the lawn; approve Make bed
      all approved, well done everyone: approve Piano practice; approve Mow the lawn; approve Make bed
      lawn looks great, approved: approve Mow the lawn
      approve zoe: approve Piano practice
      ok the piano: approve Piano practice
      aprove ollie's bed please: approve Make bed
      yes to the lawn: approve Mow the lawn
      approve the lawn and the bed: approve Mow the lawn; approve Make bed
      approve piano but reject the bed: approve Piano practice; disapprove Make bed
      send the lawn back, he missed the edges: disapprove Mow the lawn
      "reject ollie's bed - duvet is on the floor": disapprove Make bed
      the lawn needs redoing: disapprove Mow the lawn
      deny piano: disapprove Piano practice
      I'll approve the lawn once I've seen it: ''
      should i approve the piano: ''
      hold off on approving the bed: ''
      not sure about the lawn: ''
      mum approved the piano I think: ''
      i heard the piano: ''
  - member: Dad
    says:
      skip the lawn this week, it's raining: skip Mow the lawn
      let's skip piano today: skip Piano practice
      no need to do the recycling this week: skip Recycling
      marcus is away until wednesday: pause Marcus
      pause ollie for 3 days: pause Ollie
      zoe's off sick today: pause Zoë
      Marcus is on holiday till the 10th: pause Marcus
      i'm out of town through friday: pause Dad
      focus 1h: focus
      don't skip the lawn: ''
      ollie skipped his homework again: ''
      is marcus away: ''
      zoe might be away next week: ''
      marcus was away last weekend: ''
      ollie is sick of homework: ''
      we could skip piano: ''
  - member: Dad
    given: [pause Marcus]
    says:
      marcus is back: resume Marcus
      unpause marcus: resume Marcus
      marcus is back on friday i hope: ''
      when is marcus back: ''
---
members: [{ name: Priya, approver: true }, { name: Jonas }, { name: Mei Lin }, { name: Will }]
chores:
  Müll: Jonas
  Hoover stairs: Jonas
  Mop kitchen floor: Jonas
  Grocery shopping: Jonas
  Brush Teeth AM: Mei Lin
  Brush Teeth PM: Mei Lin
  Pack school bag: Mei Lin
  Read for 20 minutes: Mei Lin
  Scoop litter box: Will
  Cook dinner: Will
  Wipe counters: Will
  Take out trash: Will
  Pay rent: Priya
  Descale the kettle: Priya
groups:
  - member: Jonas
    says:
      müll done: claim Müll
      took out the mull: claim Müll
      vacuumed the stairs: claim Hoover stairs
      stairs hoovered 💪: claim Hoover stairs
      kitchen floor's mopped: claim Mop kitchen floor
      done the mopping: claim Mop kitchen floor
      got the groceries: claim Grocery shopping
      did the food shop this morning: claim Grocery shopping
      "Done: stairs, floor": claim Hoover stairs; claim Mop kitchen floor
      i'll cook dinner for will tonight: takeover Cook dinner
      happy to take will's trash: takeover Take out trash
      fell down the stairs lol: ''
      the kitchen floor is disgusting: ''
      will did the shopping: ''
      will mop the floor later: ''
      off to do the shopping: ''
      we're out of groceries: ''
      the hoover is broken: ''
      once the stairs are done i'll relax: ''
      stairs done, said no one ever: ''
      dinner was lovely will: ''
  - member: Mei Lin
    says:
      brushed teeth am: claim Brush Teeth AM
      brushed my teeth this morning: claim Brush Teeth AM
      morning teeth done: claim Brush Teeth AM
      my bag is packed: claim Pack school bag
      packed my backpack for tomorrow: claim Pack school bag
      did my reading: claim Read for 20 minutes
      i read for 20 minutes: claim Read for 20 minutes
      i read for 5 minutes: ''
      my tooth fell out: ''
      where is my school bag: ''
      i need to pack my bag: ''
      i love reading: ''
  - member: Will
    says:
      scooped the litter: claim Scoop litter box
      cleaned the litter tray: claim Scoop litter box
      dinner is cooked: claim Cook dinner
      made dinner: claim Cook dinner
      wiped down the countertops: claim Wipe counters
      garbage is out: claim Take out trash
      trash taken out n counters wiped: claim Take out trash; claim Wipe counters
      just took the rubbish out, it stank: claim Take out trash
      away for a week: request_pause Will
      what's for dinner: ''
      ate dinner: ''
      the trash is full: ''
      that movie was trash: ''
      counters are never clean: ''
      was going to scoop the litter: ''
      remind me to take out the trash: ''
      somebody wiped the counters: ''
  - member: Priya
    says:
      rent paid: claim Pay rent
      descaled the kettle earlier: claim Descale the kettle
      rent is due soon: ''
      put the kettle on: ''
      jonas has done the stairs apparently: ''
---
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
---
members: [{ name: Will }, { name: Maya }, { name: Theo }, { name: Mum, approver: true }]
chores:
  Bins: Will
  Dishes: Will
  Walk Biscuit: Maya
  Hoover the stairs: Maya
  Empty the dishwasher: Theo
  Load the dishwasher: Maya
  Tidy bedroom: Theo
  Feed the guinea pigs: Theo
  Piano practice: Will
groups:
  - member: Will
    says:
      "bins r done": claim Bins
      "put the bins out on my way to school": claim Bins
      "dishes all washed and put away": claim Dishes
      "done the washing up, took ages lol": claim Dishes
      "did my piano": claim Piano practice
      "practised piano for half an hour": claim Piano practice
      "bins ✅ dishes ✅": claim Bins; claim Dishes
      "ive done bins and dishes can i go on xbox now": claim Bins; claim Dishes
      "did the dishes, bins later": claim Dishes
      "havent done piano but the bins are out": claim Bins
      "rubbish is out": claim Bins
      "finsihed the dishs": claim Dishes
      "i'll walk biscuit for maya": takeover Walk Biscuit
      "maya's poorly so i'll do her hoovering": takeover Hoover the stairs
      "ill cover theos guinea pigs tonight": takeover Feed the guinea pigs
      "im at dads till sunday": request_pause Will
      "revising, no messages for 2 hours pls": focus
      "bins in a sec": ""
      "did i do the dishes": ""
      "bins are overflowing": ""
      "i did the bins last week its not my turn": ""
      "nearly finished the dishes": ""
      "mum said the dishes were done": ""
      "piano is so boring": ""
      "wish the dishes were done": ""
      "once the dishes are done im going out": ""
      "theo do the bins": ""
      "dishes done my arse": ""
      "the bin men have been": ""
  - member: Maya
    says:
      "walked biscuit 🐕": claim Walk Biscuit
      "biscuit has had his walk": claim Walk Biscuit
      "just got back from walking biscuit, he was so good": claim Walk Biscuit
      "took biscuit for a walk round the park": claim Walk Biscuit
      "stairs hoovered": claim Hoover the stairs
      "vacuumed the stairs top to bottom": claim Hoover the stairs
      "dishwasher loaded and on": claim Load the dishwasher
      "hoovered n loaded the dishwasher xx": claim Hoover the stairs; claim Load the dishwasher
      "i can take wills bins today": takeover Bins
      "let me do the dishes for will": takeover Dishes
      "on a school trip until thursday": request_pause Maya
      "focus 45 min": focus
      "ate a biscuit": ""
      "fed biscuit": ""
      "biscuit needs a walk": ""
      "fell down the stairs lol": ""
      "the hoover is broken": ""
      "tried to hoover the stairs": ""
      "walking biscuit after tea": ""
      "will did the dishes": ""
      "will do the stairs": ""
      "i walked home": ""
      "hoovered half the stairs": ""
      "have you walked biscuit": ""
  - member: Theo
    says:
      "i tidyed my room": claim Tidy bedroom
      "my room is tidy now": claim Tidy bedroom
      "GUINEA PIGS FED": claim Feed the guinea pigs
      "gave the guinea pigs their dinner": claim Feed the guinea pigs
      "unloaded the dishwasher": claim Empty the dishwasher
      "i emptyed the dishwasher all by myself": claim Empty the dishwasher
      "fed the ginea pigs and tidied my bedroom mummy": claim Feed the guinea pigs; claim Tidy bedroom
      "the guinea pigs are so cute": ""
      "im in my bedroom": ""
      "forgot to feed the guinea pigs": ""
      "do i have to tidy my room": ""
      "i dreamt i tidied my room": ""
      "dishwasher is still running": ""
  - member: Will
    given: [claim Bins]
    says:
      "oops didnt actually do the bins, undo": undo Bins
      "undo that": undo Bins
      "sorry take the bins off, pressed it by mistake": undo Bins
      "cancel my bins claim": undo Bins
      "dont undo the bins": ""
      "has mum approved the bins": ""
  - member: Mum
    given: [claim Bins, claim Walk Biscuit, claim Tidy bedroom]
    says:
      "ok biscuit's walk for maya": approve Walk Biscuit
      "bins approved, thanks love": approve Bins
      "approve the lot": approve Bins; approve Walk Biscuit; approve Tidy bedroom
      "theo's room looks great, approved": approve Tidy bedroom
      "yes to the bins": approve Bins
      "approve will and maya": approve Bins; approve Walk Biscuit
      "approve everything except the bedroom": approve Bins; approve Walk Biscuit
      "bedroom needs redoing, lego all over the floor": disapprove Tidy bedroom
      "reject theo's bedroom he just shoved it all under the bed": disapprove Tidy bedroom
      "approve bins, reject bedroom - clothes everywhere": approve Bins; disapprove Tidy bedroom
      "send the bins back, he missed the recycling": disapprove Bins
      "i'll approve the bins when i see them": ""
      "should i approve the bedroom": ""
      "not sure about the bedroom": ""
      "dad approved of the new bins": ""
      "need to check the bedroom first": ""
  - member: Mum
    says:
      "skip piano today, he's got a cold": skip Piano practice
      "no need to do the bins this week": skip Bins
      "let's skip the stairs today": skip Hoover the stairs
      "pause theo until friday": pause Theo
      "maya is away till wednesday": pause Maya
      "in meetings for the next 3 hours, don't disturb": focus
      "nobody is skipping the dishes": ""
      "will skipped piano again": ""
      "maya might be away on friday": ""
      "theo ran away from the hoover": ""
  - member: Will
    given: [takeover Walk Biscuit Will]
    says:
      "give biscuit back to maya": hand_back Walk Biscuit
      "sorry cant do maya's walk after all": hand_back Walk Biscuit
      "handing the walk back": hand_back Walk Biscuit
      "walked biscuit for maya": claim Walk Biscuit
      "biscuit is back from the vet": ""
  - member: Will
    given: [takeover Bins Maya]
    says:
      "swap: i'll do maya's biscuit walk in return": exchange Walk Biscuit
      "in exchange ill hoover the stairs for maya": exchange Hoover the stairs
      "thanks for doing the bins maya": ""
---
members: [{ name: Mark }, { name: June }, { name: Tyler }, { name: Dad, approver: true }]
chores:
  Trash: Tyler
  Mow the lawn: Tyler
  Dog walk: June
  Cat food AM: June
  Cat food PM: June
  Fold laundry: Mark
  Litter box: Mark
  Set the table: Mark
  Homework: Tyler
  Get the mail: Dad
groups:
  - member: Tyler
    says:
      "took out the trash bro": claim Trash
      "garbage is out at the curb": claim Trash
      "mowed": claim Mow the lawn
      "cut the grass front and back": claim Mow the lawn
      "lawn's done, im dying 🥵": claim Mow the lawn
      "hw done": claim Homework
      "finally finished all my homework": claim Homework
      "knocked out the trash and the lawn": claim Trash; claim Mow the lawn
      "trash done homework not yet": claim Trash
      "just took care of the trash": claim Trash
      "I got Mark's litter box today": takeover Litter box
      "i'll grab june's dog walk since she's at practice": takeover Dog walk
      "gonna be at camp until saturday, pause my chores": request_pause Tyler
      "dnd for an hour": focus
      "that movie was trash": ""
      "boutta mow the lawn": ""
      "mowed the neighbors lawn for 20 bucks": ""
      "no homework today": ""
      "i was gonna take out the trash": ""
      "homework is due friday": ""
      "started my homework": ""
      "who took out the trash": ""
      "lawn done by 5 i promise": ""
      "if i mowed the lawn would i get extra": ""
      "yeah right like i did my homework": ""
  - member: June
    says:
      "walked the dog, she pooped twice": claim Dog walk
      "took the dog out": claim Dog walk
      "morning cat food done": claim Cat food AM
      "fed the cat this morning": claim Cat food AM
      "cat food pm ✔️": claim Cat food PM
      "did the am cat food and the dog walk": claim Cat food AM; claim Dog walk
      "I'll fold the laundry for Mark": takeover Fold laundry
      "taking over tylers trash": takeover Trash
      "bought cat food": ""
      "we're out of cat food": ""
      "the dog ate the cat food": ""
      "walked the dog yesterday": ""
      "i think mark walked the dog": ""
      "dog walk was supposed to be done by tyler": ""
      "the dog walked mud all over": ""
  - member: Mark
    says:
      "laundry's folded and put away": claim Fold laundry
      "scooped the litter": claim Litter box
      "cleaned out the litter box 🤢": claim Litter box
      "table is set, come eat": claim Set the table
      "folded the clothes, set the table, did the litter": claim Fold laundry; claim Set the table; claim Litter box
      "set the table already": claim Set the table
      "check off litter box": claim Litter box
      "mark the laundry as done": claim Fold laundry
      "set the table please june": ""
      "laundry is in the dryer": ""
      "left my keys on the table": ""
      "litter box stinks": ""
      "folded some of the laundry": ""
      "I'd have folded the laundry but it was wet": ""
      "remind me to do the litter box": ""
      "is the laundry done": ""
      "the laundry is done drying": ""
  - member: Dad
    given: [claim Dog walk, claim Mow the lawn, claim Fold laundry]
    says:
      "ok the dog for june": approve Dog walk
      "Lawn looks good Tyler. Approved.": approve Mow the lawn
      "sign off on the laundry": approve Fold laundry
      "thumbs up on the dog walk": approve Dog walk
      "approve mark's": approve Fold laundry
      "give tyler his points for the lawn": approve Mow the lawn
      "Deny the lawn. He missed the whole side yard": disapprove Mow the lawn
      "laundry isn't good enough, redo it": disapprove Fold laundry
      "aprove all": approve Dog walk; approve Mow the lawn; approve Fold laundry
      "hold off on approving the lawn": ""
      "did mom approve the laundry": ""
      "is the lawn ok": ""
      "hope the dog is ok": ""
  - member: Dad
    says:
      "got the mail": claim Get the mail
      "brought in the mail, just bills": claim Get the mail
      "it's raining so skip the lawn": skip Mow the lawn
      "cancel mowing for today": skip Mow the lawn
      "I'm out of town through Thursday": pause Dad
      "put june on pause for 3 days": pause June
      "got an email from the school": ""
      "maybe we skip the lawn": ""
      "mail's late again": ""
  - member: Dad
    given: [pause June]
    says:
      "june is back": resume June
      "unpause june": resume June
      "june is back on friday": ""
---
members: [{ name: Priya, approver: true }, { name: Pat }, { name: Oskar }, { name: May }]
chores:
  Clean kitchen: Pat
  Kitchen bin: Oskar
  Clean bathroom: May
  Recycling: Oskar
  Wäsche aufhängen: Oskar
  Water plants: May
  Buy loo roll: Pat
  Mop: Pat
  Descale kettle: Priya
groups:
  - member: Pat
    says:
      "kitchen's spotless, you're welcome": claim Clean kitchen
      "gave the kitchen a good clean": claim Clean kitchen
      "picked up loo roll on the way home": claim Buy loo roll
      "bought toilet paper": claim Buy loo roll
      "mopped the floors so watch your step": claim Mop
      "mopping done guys": claim Mop
      "Cleaned the kitchen. Will mop tomorrow.": claim Clean kitchen
      "happy to take May's plants this week": takeover Water plants
      "I'll do Oskar's recycling, I'm heading that way anyway": takeover Recycling
      "away for work until the 5th": request_pause Pat
      "mute till 3pm": focus
      "we need loo roll": ""
      "bought a new mop": ""
      "someone left the kitchen in a state": ""
      "kitchen was clean when i left": ""
      "thanks to whoever cleaned the kitchen": ""
      "I always mop": ""
      "could do oskar's recycling if nobody else wants to": ""
      "used the last loo roll sorry": ""
  - member: Oskar
    says:
      "wäsche done": claim Wäsche aufhängen
      "did the wasche aufhangen": claim Wäsche aufhängen
      "emptied the kitchen bin": claim Kitchen bin
      "recycling's gone out": claim Recycling
      "recycling + kitchen bin sorted": claim Recycling; claim Kitchen bin
      "dropped off the recycling": claim Recycling
      "recycling goes out on tuesdays": ""
      "apparently the recycling is done": ""
      "kitchen bin is full": ""
      "not done the recycling, soz": ""
      "recycling done?": ""
      "put a pizza box in the recycling": ""
  - member: May
    says:
      "plants watered 🌱": claim Water plants
      "scrubbed the bathroom within an inch of its life": claim Clean bathroom
      "bathroom done and dusted": claim Clean bathroom
      "watered all the plants before work": claim Water plants
      "hey all, bathroom is cleaned, floor's a bit wet": claim Clean bathroom
      "i'm on holiday for a week": request_pause May
      "done in the bathroom, it's free": ""
      "bathroom's free": ""
      "may water the plants later": ""
      "the plants are dead": ""
      "I cleaned the bathroom on Saturday": ""
      "it rained so the plants got watered": ""
      "went away last weekend": ""
      "cant focus today": ""
  - member: May
    given: [claim Water plants, claim Clean bathroom]
    says:
      "unclaim the plants": undo Water plants
      "scratch the bathroom, i haven't finished it": undo Clean bathroom
  - member: Priya
    says:
      "kettle descaled": claim Descale kettle
      "skip recycling this week, no collection": skip Recycling
      "heads down until noon": focus
      "put the kettle on": ""
      "we ordered a skip for the kitchen": ""
  - member: May
    given: [takeover Mop May]
    says:
      "actually pat can have the mopping back": hand_back Mop
      "hand back mop, something came up": hand_back Mop
      "should i give the mopping back": ""
---
members: [{ name: Will }, { name: Lily }, { name: Max }, { name: Jo, approver: true }]
chores:
  Bins: Will
  Dishes: Will
  Laundry: Will
  Dinner: Will
  Bathroom: Will
  Car: Will
  Windows: Will
  Dog: Lily
  Cat: Lily
  Plants: Lily
  Clean the shower: Lily
  Clean the oven: Lily
  Groceries: Max
  Rabbits: Max
  Feed Mr Tibbs: Max
  Take vitamins: Max
  Run the dishwasher: Max
  Wash up: Jo
  Lock up: Jo
  Garden: Jo
  Fish: Max
  Spellings: Max
groups:
  - member: Will
    says:
      "dinner was done": ""
      "dishes done by 6": ""
      "dishes done before dinner please": ""
      "dishes done then you can go out": ""
      "dishes done, that's the deal": ""
      "dishes done, that is what i want to see": ""
      "the rule is, dishes done": ""
      "dishes done or no xbox": ""
      "dishes done in 5": ""
      "dishes done in ten minutes": ""
      "get the dishes done": ""
      "did the dishes get done": ""
      "did you do the dishes": ""
      "did the dishes lily": ""
      "have the bins gone out": ""
      "are the bins out": ""
      "bins out tonight": ""
      "bins out tomorrow morning": ""
      "put the bins out will you": ""
      "put the bins out lily": ""
      "put the bins out for me": ""
      "the windows are out": ""
      "the car is out": ""
      "took the car": ""
      "took the car out": ""
      "got the car": ""
      "the car is finished, engine's gone": ""
      "broke the windows": ""
      "closed the windows": ""
      "had dinner": ""
      "ate dinner": ""
      "i'm done with dishes forever": ""
      "i am done with the laundry, never again": ""
      "sick of the dishes": ""
      "did the dishes at work": ""
      "did the dishes, at my mate's house": ""
      "did the dishes, in minecraft": ""
      "did the dishes, well two of them": ""
      "did the dishes, kinda": ""
      "did the dishes, it was a dream": ""
      "did the dishes, that was on sunday": ""
      "did the dishes, they are soaking": ""
      "washed a dish": ""
      "washed my hands in the bathroom": ""
      "went to the bathroom": ""
      "used the bathroom": ""
      "finished in the bathroom": ""
      "bathroom's all yours": ""
      "laundry's on the floor": ""
      "the bins are empty, they came early": ""
      "i thought i did the bins": ""
      "as soon as the dishes are done i'll come": ""
      "lily did the dishes": ""
      "dishes were done by lily": ""
      "dishes done by lily": ""
      "dishes done thanks to lily": ""
      "thanks for the dishes": ""
      "laundry done yet": ""
      "i did the dishes every day last week": ""
      "i have the dishes": ""
      "i had the dishes to do": ""
      "got dishes": ""
      "i got the dishes to do": ""
      "i need the laundry done": ""
      "who's done the bins": ""
      "i missed the bins": ""
      "skipped the dishes": ""
      "left the dishes": ""
      "dishes almost done": ""
      "laundry 90% done": ""
      "1 load of laundry done, 3 to go": ""
      "dishes done, he says": ""
      "i'd take lily's dog but i'm busy": ""
      "i won't take lily's dog": ""
      "should i take lily's dog": ""
      "i'll take lily's dog if she pays me": ""
      "i'll do lily's plants next week": ""
      "i'll take lily to the garden": ""
      "i took lily's dog last time": ""
      "max can take my bins": ""
      "i'm away with the fairies": ""
      "i was away till friday": ""
      "i'm not away until friday": ""
      "lily is off until friday apparently": ""
      "i can't focus for 5 minutes": ""
      "i lost focus for an hour": ""
      "the bins are out of bags": ""
      "did the bins, you must be joking": ""
      "did the bins? lol no": ""
      "did the bins, so i was told": ""
      "did the bins, i am lying": ""
      "all the dishes are done for you, love": claim Dishes
      "bins have been taken out": claim Bins
      "bins sorted on my way out": claim Bins
      "wheeled the bins out to the front": claim Bins
      "i've just done the dishes so the sink is free": claim Dishes
      "dishes done, kitchen is looking good": claim Dishes
      "dishes done, my hands are like prunes": claim Dishes
      "washed the dishes while watching tv": claim Dishes
      "did the dishes right after dinner": claim Dishes
      "got round to the laundry at last": claim Laundry
      "finally got around to cleaning the bathroom": claim Bathroom
      "managed to get the laundry done": claim Laundry
      "did 2 loads of laundry": claim Laundry
      "washed the car inside and out": claim Car
      "gave the windows a wipe": claim Windows
      "windows = done": claim Windows
      "deep cleaned the bathroom": claim Bathroom
      "blitzed the bathroom": claim Bathroom
      "bathroom is sparkling now": claim Bathroom
      "i did the dishes like an hour ago": claim Dishes
      "done with dishes, heading to bed": claim Dishes
      "yo bins are done": claim Bins
      "dishes have now been done": claim Dishes
      "that's the bins out": claim Bins
      "hiya just to say i've done the bins": claim Bins
      "can confirm the dishes are done": claim Dishes
      "happy to report the laundry is done": claim Laundry
      "took the trash out before the truck came": claim Bins
      "dinner's ready": claim Dinner
      "bins done, it's freezing out there": claim Bins
      "did the laundry, yours is on your bed": claim Laundry
      "I did the dishes today as usual": claim Dishes
      "dishes done for the night": claim Dishes
      "cleaned the windows with the new spray": claim Windows
      "ill do the plants for lily shes busy": takeover Plants
      "i'll get max's groceries as i'm going anyway": takeover Groceries
      "i'll look after lily's cat today": takeover Cat
      "i'll handle lily's plants": takeover Plants
      "put lily's plants on me": takeover Plants
      "i'm taking max's rabbits": takeover Rabbits
      "i'll do lily's dog while she's out": takeover Dog
      "give me max's groceries": takeover Groceries
      "i'll feed max's rabbits this evening": takeover Rabbits
      "i'm in spain until saturday": request_pause Will
      "at my mums until thursday": request_pause Will
      "out of town for the next 4 days": request_pause Will
      "i've got flu, pause me for 3 days": request_pause Will
      "need a break from chores until friday": request_pause Will
      "don't message me for the next hour": focus
      "stop the reminders for 2 hours": focus
      "no notifs till 4": focus
      "going into focus mode for 30 mins": focus
      "give me an hour of peace": focus
      "turn off notifications until 5pm": focus
  - member: Lily
    says:
      "the dog is out": ""
      "the cat is out": ""
      "dog's done a poo": ""
      "the dog did it": ""
      "the cat's been sick": ""
      "the cat is clean": ""
      "the dog has been": ""
      "the dog walked in": ""
      "cat walked": ""
      "cat got out": ""
      "let the cat out": ""
      "put the cat out": ""
      "shower's free": ""
      "done with the shower": ""
      "finished my shower": ""
      "had my shower": ""
      "showered": ""
      "oven's on": ""
      "oven is done preheating": ""
      "oven's ready": ""
      "the oven is empty": ""
      "i fed the ducks": ""
      "fed the cat next door": ""
      "walked my friend's dog": ""
      "walked past the dog": ""
      "dog walked by max": ""
      "cat fed itself": ""
      "the dog ate": ""
      "the cat is fed up": ""
      "the dog wants to be walked": ""
      "dog fed and walked": claim Dog
      "dog's been out for a long walk": claim Dog
      "walked the dog to the shops and back": claim Dog
      "walked the dog with max": claim Dog
      "cat's fed, she's happy now": claim Cat
      "fed the cat, he was starving": claim Cat
      "plants have had a drink": claim Plants
      "watered the plants out the back": claim Plants
      "oven cleaned, what a job": claim Clean the oven
      "shower is scrubbed so don't mess it up": claim Clean the shower
  - member: Max
    says:
      "the rabbits are out": ""
      "rabbits got out": ""
      "the fish is done, come and eat": ""
      "cooked the fish": ""
      "fish is ready": ""
      "bought vitamins": ""
      "ran out of vitamins": ""
      "the vitamins are finished": ""
      "got my spellings": ""
      "got my spellings wrong": ""
      "mr tibbs is out": ""
      "groceries are expensive": ""
      "ran the dishwasher": claim Run the dishwasher
      "dishwasher is on": claim Run the dishwasher
      "fed tibbs": claim Feed Mr Tibbs
      "mr tibbs has been fed his tea": claim Feed Mr Tibbs
      "had my vitamins with breakfast": claim Take vitamins
      "learnt my spellings": claim Spellings
      "went over my spellings": claim Spellings
      "got the groceries from aldi": claim Groceries
      "did the shopping at tesco": claim Groceries
  - member: Will
    given: [claim Bins, claim Dishes]
    says:
      "undo is a funny word": ""
      "should i undo the bins": ""
      "i took the bins back": ""
      "bins weren't actually done, undo it": undo Bins
      "take back the dishes, not finished": undo Dishes
      "un-claim bins": undo Bins
      "ignore the bins claim": undo Bins
      "marked the bins done by accident": undo Bins
  - member: Jo
    given: [claim Bins, claim Dishes, claim Plants]
    says:
      "ok": ""
      "ok the dishes are next": ""
      "the dishes look ok from here, will check": ""
      "approve the dishes once they're dry": ""
      "i can't approve the bins": ""
      "i didn't reject the dishes": ""
      "will approve the dishes": ""
      "will says approve the bins": ""
      "approve the bins? not a chance": ""
      "i nearly rejected the dishes": ""
      "i don't approve of that language": ""
      "the council rejected the bins": ""
      "my card was declined": ""
      "plants need watering again": ""
      "bins are fine where they are": ""
      "accept my apologies": ""
      "no dishes in the bedroom": ""
      "dishes are good to go, approved": approve Dishes
      "that's fine, approve the bins": approve Bins
      "okay will's bins": approve Bins
      "checked the dishes, all good, approve": approve Dishes
      "approve both of will's": approve Bins; approve Dishes
      "pass the dishes": ""
      "approving lily's plants now": approve Plants
      "bins get my approval": approve Bins
      "happy to approve the plants": approve Plants
      "i'll approve the plants": ""
      "dishes need doing again, still greasy": disapprove Dishes
      "no on the dishes, there's food on the forks": disapprove Dishes
      "will, redo the dishes please": disapprove Dishes
      "do the dishes again will, they're greasy": disapprove Dishes
      "not accepting the bins, lid's open": disapprove Bins
  - member: Jo
    says:
      "skip the bins? no way": ""
      "don't skip the laundry": ""
      "he wants to skip the dishes": ""
      "skip the dishes and you're grounded": ""
      "skip the dishes and there's no pocket money": ""
      "skip the laundry next week": ""
      "we should skip the car": ""
      "lily is away in her own world": ""
      "max is off school": ""
      "pause the film": ""
      "locked up for the night": claim Lock up
      "did some work in the garden": ""
      "no laundry needed today": skip Laundry
      "give the windows a miss this week": skip Windows
      "leave the car this week": skip Car
      "windows don't need doing this week": skip Windows
      "skip groceries this week since we're away": skip Groceries
      "max is staying at his friend's until wednesday": pause Max
      "lily's sick, pause her for two days": pause Lily
  - member: Will
    given: [takeover Plants Will]
    says:
      "i'll give lily her plants back tomorrow": ""
      "lily wants her plants back": ""
      "can't do lily's plants any more": hand_back Plants
      "i'm giving up lily's plants": hand_back Plants
      "lily can do her plants after all": hand_back Plants
  - member: Will
    given: [takeover Bins Lily]
    says:
      "trade: i take lily's cat": exchange Cat
      "i'll return the favour and do lily's plants": exchange Plants
      "lily did my bins so i'll do her plants in return": exchange Plants
---
members: [{ name: Ivy }, { name: Drew }, { name: Sue }, { name: Kit, approver: true }]
chores:
  Bins: Ivy
  Dishes: Ivy
  Tidy room: Ivy
  Walk Rex: Ivy
  Set the table: Ivy
  Buy milk: Ivy
  Homework: Ivy
  Clean toilet: Drew
  Bath: Drew
  Read: Drew
  Hens: Drew
  Water tomatoes: Drew
  Paper round: Drew
  Post: Drew
  Lunch: Drew
  Kitchen: Sue
  Oven: Sue
  Freezer: Sue
  Washing: Sue
  Cook tea: Sue
  Pay rent: Sue
  Make the beds: Sue
  Dust: Sue
  Goats: Sue
  Pool: Sue
  Coffee machine: Sue
  Take tablets: Sue
groups:
  - member: Ivy
    says:
      "put the bins out, it's collection day": ""
      "bins out, it is bin day": ""
      "set the table, we are eating soon": ""
      "set the table with the nice plates": ""
      "put the bins out before the lorry comes": ""
      "put the bins out on the way": ""
      "put the bins out on your way": ""
      "set the table, i'm hungry": ""
      "set the table, dinner's ready": ""
      "put the bins out, thanks": ""
      "set the table and wash your hands": ""
      "put the bins out again": ""
      "homework done so you can play": ""
      "room tidy, guests are coming": ""
      "room tidied, guests are coming at 5": ""
      "homework done before tv": ""
      "homework done before you go out": ""
      "dishes done, i am not asking twice": ""
      "dishes done, it's all i ask": ""
      "dishes done, it's a simple request": ""
      "dishes done, it is a nice thought": ""
      "did the dishes, i am making that up": ""
      "did the dishes, it's not true": ""
      "did the dishes, i'm teasing": ""
      "did the dishes, i'm messing with you": ""
      "did the dishes, i am only testing": ""
      "did the dishes, this is a test": ""
      "walked rex, he only got to the gate": ""
      "walked rex, she claims": ""
      "did the dishes with my mind": ""
      "walked rex while asleep": ""
      "did my homework before": ""
      "did my homework before the holidays": ""
      "did the dishes before christmas": ""
      "tidied my room before easter": ""
      "did my homework with one question left": ""
      "homework is done, the maths is missing": ""
      "finished the milk": ""
      "got milk?": ""
      "got milk on my shirt": ""
      "got homework": ""
      "i got homework today": ""
      "picked up my homework": ""
      "handed in my homework": ""
      "rex is out": ""
      "took rex to the vet": ""
      "rex got a walk from drew": ""
      "rex had a walk yesterday": ""
      "rex could do with a walk": ""
      "walked into my room": ""
      "i walked": ""
      "walked to the shops": ""
      "walked round the park": ""
      "cleaned my glasses": ""
      "the table is laid out weirdly": ""
      "the bins are out front": ""
      "their bins are out": ""
      "everyone's bins are out": ""
      "bins done next door": ""
      "done with homework for life": ""
      "i'm done with the dishes, someone else can do them": ""
      "i'm done doing the dishes for everyone": ""
      "i'm sick for 2 days every month": ""
      "i am at school until 3": ""
      "i'm busy until friday": ""
      "i'm off to bed until morning": ""
      "stop the messages": ""
      "i can take drew's toilet joke no more": ""
      "i'll take drew's bath water": ""
      "i'll have drew's lunch": ""
      "i'll get drew's post": takeover Post
      "i'll take a bath": ""
      "i'll get lunch": ""
      "i'll do drew's hens, he said": ""
      "i'll do drew's hens as long as he pays": ""
      "i'll do drew's hens so long as he pays": ""
      "i'll do drew's hens, it's never going to happen": ""
  - member: Drew
    says:
      "read it": ""
      "read your message": ""
      "i read that": ""
      "i read about hens": ""
      "done on the toilet": ""
      "finished on the toilet": ""
      "toilet's empty": ""
      "bath is ready": ""
      "ran a bath": ""
      "bath's run": ""
      "bath is full": ""
      "the hens are in": ""
      "the hens have laid": ""
      "the hens are done laying": ""
      "the tomatoes are finished for the year": ""
      "picked the tomatoes": ""
      "ate the tomatoes": ""
      "washed the tomatoes": ""
      "the post has been": ""
      "post came": ""
      "got a letter": ""
      "posted the letter": ""
      "lunch is done, back to work": ""
      "had lunch": ""
      "just finished lunch": ""
      "lunch finished": ""
      "done with lunch": ""
      "took my lunch": ""
      "got the paper": ""
      "read the paper": ""
      "finished the paper": ""
  - member: Sue
    says:
      "the kitchen is empty": ""
      "done in the kitchen": ""
      "finished with the oven": ""
      "done with the oven, it's yours": ""
      "i'm done with the kitchen if you want to cook": ""
      "the oven's done": claim Oven
      "the freezer is empty": ""
      "the washing is finished": ""
      "washing's finished spinning": ""
      "made a cup of tea": ""
      "made you a tea": ""
      "finished my tea": ""
      "tea's ready": claim Cook tea
      "got paid": ""
      "i got paid today": ""
      "rent is due": ""
      "rent went up": ""
      "made it to bed": ""
      "dust everywhere": ""
      "the goats are out": ""
      "the goats have eaten the roses": ""
      "finished with the pool": ""
      "done with the coffee machine": ""
      "took my tablet to school": ""
      "charged my tablet": ""
      "took the tablet": claim Take tablets
      "i cleaned up": ""
      "i worked out": ""
  - member: Kit
    given: [claim Dishes, claim Bins]
    says:
      "ok the dishes are fine i guess": ""
      "ok dishes for drew": ""
      "ok bins tomorrow": ""
      "yes the bins": approve Bins
      "no to the dishes going in the machine": ""
      "approve the dishes, i don't think": ""
      "approve the dishes she begs": ""
      "approve the dishes, she keeps nagging me": approve Dishes
      "approve the dishes as soon as i've looked": ""
      "approve the dishes so long as they're dry": ""
      "happy to approve the dishes if they're dry": ""
      "happy to approve the dishes, just need a photo": ""
      "thumbs up if the bins are out": ""
      "reject the dishes and she'll cry": ""
      "approve the dishes and she'll never learn": ""
      "pause ivy and she'll do nothing all week": ""
      "skip the oven, that's what drew wants": ""
      "skip the oven, you must be mad": ""
      "skip the oven, no chance": ""
      "skip the oven, absolutely not": ""
      "skip the oven, over my dead body": ""
      "skip lunch and you'll be hungry": ""
      "i'm skipping lunch": ""
      "i'll skip lunch today": ""
      "i'll skip the bath": ""
      "no milk needed today": skip Buy milk
      "cancel the milk today": skip Buy milk
      "drew is off until friday": pause Drew
      "the pool is off until friday": ""
  - member: Kit
    given: [takeover Bins Drew]
    says:
      "can't do the bins after all": ""
---
members: [{ name: Zac }, { name: Ella }, { name: Nia }, { name: Lee, approver: true }]
chores:
  Take out recycling: Zac
  Clean your room: Zac
  Feed Luna: Zac
  Brush teeth AM: Zac
  Brush teeth PM: Zac
  Put away laundry: Ella
  Clear the table: Ella
  Water the garden: Ella
  Wash the car: Ella
  Clean hamster cage: Nia
  Sweep kitchen floor: Nia
  Practice violin: Nia
  Dishwasher: Nia
  Pack school bag: Nia
  Pick up toys: Nia
groups:
  - member: Zac
    says:
      "recycling has been done": claim Take out recycling
      "I've taken the recycling down": claim Take out recycling
      "recycling's outside": claim Take out recycling
      "room = clean": claim Clean your room
      "cleaned up my room": claim Clean your room
      "I cleaned my room really well": claim Clean your room
      "my rooms all clean now mom": claim Clean your room
      "room is done come check": claim Clean your room
      "luna has food": claim Feed Luna
      "gave luna some food": claim Feed Luna
      "luna is fed and happy": claim Feed Luna
      "fed luna at 7": claim Feed Luna
      "fed luna this morning before i left": claim Feed Luna
      "brushed my teeth this morning": claim Brush teeth AM
      "yes i did the recycling": claim Take out recycling
      "ok ok recycling is done jeez": claim Take out recycling
      "done: recycling, room": claim Take out recycling; claim Clean your room
      "i did 2 things, recycling and my room": claim Take out recycling; claim Clean your room
      "just now finished my room": claim Clean your room
      "recycling done fr": claim Take out recycling
      "did my room and then fed luna": claim Clean your room; claim Feed Luna
      "forgot to say i fed luna": claim Feed Luna
      "forgot to log it but i did the recycling": claim Take out recycling
      "sorry it's late, recycling done": claim Take out recycling
      "don't worry i fed luna": claim Feed Luna
      "no need to remind me, recycling is done": claim Take out recycling
      "thanks for the reminder, recycling done": claim Take out recycling
      "home now and luna is fed": claim Feed Luna
      "ill do ellas car if thats ok": ""
      "i can wash the car for ella today": takeover Wash the car
      "i'll take nia's dishwasher duty": takeover Dishwasher
      "taking the table off ella": takeover Clear the table
      "i'd like to take over nia's sweeping": takeover Sweep kitchen floor
      "i'll step in for ella on the garden": takeover Water the garden
      "assign nia's dishwasher to me": takeover Dishwasher
      "i'm going away for 2 weeks": request_pause Zac
      "i won't be home until thursday": request_pause Zac
      "i'm out until the 10th": request_pause Zac
      "can i get a pause until friday": request_pause Zac
      "need to study for 2 hours, no pings": focus
      "focus till lunch": focus
      "stop bugging me for an hour": focus
  - member: Ella
    says:
      "put my laundry away": claim Put away laundry
      "clothes are put away": claim Put away laundry
      "table cleared and wiped": claim Clear the table
      "cleared up the table after breakfast": claim Clear the table
      "garden's had a good water": claim Water the garden
      "watered the garden and washed the car, phew": claim Water the garden; claim Wash the car
      "car washed and looking shiny": claim Wash the car
      "finished washing the car": claim Wash the car
      "finished putting away the laundry": claim Put away laundry
      "done watering": claim Water the garden
      "all the laundry is away": claim Put away laundry
      "i went and washed the car": claim Wash the car
      "laundry is away, car is not": claim Put away laundry
      "the car's been done": claim Wash the car
  - member: Nia
    says:
      "cleaned out the hamster": claim Clean hamster cage
      "hamsters cage is clean": claim Clean hamster cage
      "swept the floor": claim Sweep kitchen floor
      "swept up in the kitchen": claim Sweep kitchen floor
      "did 20 mins of violin": claim Practice violin
      "played my violin": claim Practice violin
      "violin practise done": claim Practice violin
      "stacked the dishwasher": claim Dishwasher
      "bag is packed for tomorrow": claim Pack school bag
      "packed my bag ready for school": claim Pack school bag
      "picked up all my toys": claim Pick up toys
      "toys are all put away": claim Pick up toys
      "i picked my toys up off the floor": claim Pick up toys
  - member: Nia
    given: [claim Dishwasher]
    says:
      "sorry that was wrong, undo": undo Dishwasher
      "i lied about the dishwasher, undo it": undo Dishwasher
      "can you undo the dishwasher": undo Dishwasher
      "dishwasher isn't actually done, please undo": undo Dishwasher
      "undo my last message please": undo Dishwasher
  - member: Lee
    given: [claim Wash the car, claim Clean your room, claim Dishwasher]
    says:
      "car looks fab ella, approved!": approve Wash the car
      "approve zac's room and nia's dishwasher": approve Clean your room; approve Dishwasher
      "yep approve the car": approve Wash the car
      "i've checked the car, approved": approve Wash the car
      "approve all three": approve Wash the car; approve Clean your room; approve Dishwasher
      "ok all": approve Wash the car; approve Clean your room; approve Dishwasher
      "car passes, approve it": approve Wash the car
      "good job on the car ella, approved": approve Wash the car
      "go ahead and approve ella": approve Wash the car
      "reject zac's room: socks everywhere": disapprove Clean your room
      "zac's room is a mess, reject": disapprove Clean your room
      "nope, room is not approved": disapprove Clean your room
      "room needs more work, sending it back": disapprove Clean your room
      "can't approve the car, it's still muddy. reject": disapprove Wash the car
      "have zac redo his room": disapprove Clean your room
      "tell zac to redo his room": disapprove Clean your room
  - member: Lee
    says:
      "skip watering, it rained": skip Water the garden
      "skip violin for nia today": skip Practice violin
      "nia can skip violin tonight": skip Practice violin
      "no need to wash the car this week": skip Wash the car
      "don't bother watering the garden today": skip Water the garden
      "we're skipping the car this time": skip Wash the car
      "zac's at scout camp till sunday": pause Zac
      "ella has the flu, pause her till friday": pause Ella
      "pause zac and ella for the week": pause Zac; pause Ella
      "give nia the week off": pause Nia
---
members: [{ name: Hope, approver: true }, { name: Will }, { name: May }, { name: Grant }]
chores:
  Bins: Will
  Bath: Will
  Take a shower: May
  Empty dryer: May
  Dishes: Grant
groups:
  - member: Will
    says:
      "hope the bins are out": ""
      "hope bins done": ""
      "had a bath": ""
      "scrubbed the bath": claim Bath
      "hope, bins are out": claim Bins
  - member: May
    says:
      "had a shower": claim Take a shower
      "cleaned the shower": ""
      "dryer finished": ""
      "will the dryer be emptied": ""
  - member: Grant
    says:
      "may the dishes be done": ""
      "will dishes done": ""
  - member: Hope
    given: [claim Dishes]
    says:
      "approve grant's dishes": approve Dishes
---
members: [{ name: Finn }, { name: Amy }, { name: Josh }, { name: Dee, approver: true }]
chores:
  Front steps: Finn
  Hoovering: Finn
  Bottle bank: Finn
  Cardboard recycling: Finn
  Plastic recycling: Finn
  Microwave: Amy
  Pantry sort-out: Amy
  Drops for Milo AM: Amy
  Drops for Milo PM: Amy
  Ducks: Josh
  Worktops: Josh
  Weeding: Josh
  Make packed lunch: Josh
  Put laundry in the hamper: Josh
  Big shop: Amy
  Nappy bin: Amy
  Sheets: Finn
groups:
  - member: Finn
    says:
      "swept the front steps": claim Front steps
      "hoovering is all finished": claim Hoovering
      "did some hoovering, whole house is done": claim Hoovering
      "ran the hoover round": claim Hoovering
      "hoovered the lot": claim Hoovering
      "hoovered every room": claim Hoovering
      "been to the bottle bank": claim Bottle bank
      "went to the bottle bank": claim Bottle bank
      "took the cardboard out": claim Cardboard recycling
      "cardboard done": claim Cardboard recycling
      "did the plastic": claim Plastic recycling
      "stripped and changed the sheets": claim Sheets
      "sheets changed, clean ones are on": claim Sheets
      "fresh sheets on": claim Sheets
      "changed the sheets, dirty ones in the wash": claim Sheets
      "steps swept in the freezing cold": claim Front steps
      "swept the steps in the heavy rain": claim Front steps
      "did the hoovering before uni": claim Hoovering
      "did the hoovering after class": claim Hoovering
      "hoovering done, off for a shower": claim Hoovering
      "hoovering done. time for a beer": claim Hoovering
      "i'll sort amy's microwave out": takeover Microwave
      "i'll do the weeding in place of josh": takeover Weeding
      "i'm off work sick till thursday": request_pause Finn
      "i'm away till friday so could you pause me": request_pause Finn
  - member: Amy
    says:
      "microwave wiped out": claim Microwave
      "degreased the microwave": claim Microwave
      "sorted out the pantry": claim Pantry sort-out
      "pantry done": claim Pantry sort-out
      "gave milo his morning drops": claim Drops for Milo AM
      "milo's had his evening drops": claim Drops for Milo PM
      "big shop done and put away": claim Big shop
      "nappy bin emptied": claim Nappy bin
      "changed the nappy bin": claim Nappy bin
  - member: Josh
    says:
      "ducks fed": claim Ducks
      "saw to the ducks": claim Ducks
      "worktops wiped down": claim Worktops
      "pulled all the weeds": claim Weeding
      "weeded the borders": claim Weeding
      "made the packed lunches for the boys": claim Make packed lunch
      "laundry's in the hamper": claim Put laundry in the hamper
  - member: Dee
    given: [claim Microwave, claim Weeding]
    says:
      "amy's microwave is ok": approve Microwave
      "microwave's still dirty, rejected": disapprove Microwave
      "reject the weeding as half of them are still there": disapprove Weeding
      "weeding is rejected until the path is done": disapprove Weeding
  - member: Dee
    says:
      "skip the weeding it's pouring": skip Weeding
      "skip the hoovering baby is asleep": skip Hoovering
      "skip the big shop this week my love": skip Big shop
      "skip weeding today too wet": skip Weeding
  - member: Amy
    says:
      "milo hates his morning drops": ""
      "gave milo his toy": ""
      "milo's had his breakfast": ""
      "give milo his evening drops": ""
      "took my drops": ""
---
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
---
members: [{ name: Maya }, { name: Theo }, { name: Helen, approver: true }]
chores:
  Empty the dishwasher: Maya
  Walk Biscuit: Maya
  Piano practice: Maya
  Put the recycling out: Theo
  Tidy bedroom: Theo
  Hoover the stairs: Theo
groups:
  - member: Maya
    says:
      "dishwasher emptied": claim Empty the dishwasher
      "just unloaded the dishwasher mum": claim Empty the dishwasher
      "emptyed the dishwaser": claim Empty the dishwasher
      "dishwasher's all done, off to netball now": claim Empty the dishwasher
      "done the dishwasher can i have my phone back": claim Empty the dishwasher
      "ok ok the dishwasher is empty": claim Empty the dishwasher
      "haven't walked biscuit but i did do the dishwasher": claim Empty the dishwasher
      "took biscuit round the park": claim Walk Biscuit
      "Biscuit's had his walk 🐶": claim Walk Biscuit
      "back from walking biscuit, it was freezing": claim Walk Biscuit
      "walked biscuit before school": claim Walk Biscuit
      "biscuit walked ✅": claim Walk Biscuit
      "did 20 mins of piano": claim Piano practice
      "practised piano": claim Piano practice
      "finished my piano practice finally 😩": claim Piano practice
      "piano done, dishwasher later": claim Piano practice
      "dishwasher + biscuit done": claim Empty the dishwasher; claim Walk Biscuit
      "emptied the dishwasher then took biscuit for a walk": claim Empty the dishwasher; claim Walk Biscuit
      "i'll hoover the stairs for theo": takeover Hoover the stairs
      "give me theos hoovering": takeover Hoover the stairs
      "Theo's poorly so I'll do his stairs": takeover Hoover the stairs
      "im on a school trip till thursday": request_pause Maya
      "can you pause my chores until friday": request_pause Maya
      "revising for 2 hours dont message me": focus
      "focus 45 min": focus
      "biscuit rolled in something disgusting": ''
      "about to empty the dishwasher": ''
      "dishwasher is still running": ''
      "i walked biscuit yesterday": ''
      "dad walked biscuit": ''
      "half emptied the dishwasher": ''
      "piano teacher cancelled": ''
      "wish the dishwasher emptied itself": ''
      "once ive done piano can i go out": ''
      "has biscuit been walked": ''
      "i ate a biscuit": ''
      "taking biscuit out in 5": ''
      "nearly done with piano": ''
      "the dishwasher has finished": ''
      "theo reckons i did the dishwasher": ''
      "as if i did piano lol": ''
      "im so done with piano": ''
  - member: Theo
    says:
      "recycling's out": claim Put the recycling out
      "put recycling out on my way to the bus": claim Put the recycling out
      "took out the recyling": claim Put the recycling out
      "my room is tidy now": claim Tidy bedroom
      "tidied my room!!!": claim Tidy bedroom
      "cleaned my bedroom come and look": claim Tidy bedroom
      "vacuumed the stairs": claim Hoover the stairs
      "stairs hoovered top to bottom": claim Hoover the stairs
      "room and stairs both done": claim Tidy bedroom; claim Hoover the stairs
      "I can walk Biscuit for Maya today": takeover Walk Biscuit
      "taking over mayas dog walk with biscuit": takeover Walk Biscuit
      "the hoover is broken": ''
      "fell down the stairs lol": ''
      "my room isnt even messy": ''
      "who put the recycling out": ''
      "maya go empty the dishwasher": ''
      "started tidying my room": ''
      "was meant to hoover the stairs": ''
      "if maya pays me ill walk biscuit": ''
      "recycling lorry came early": ''
      "got the hoover out": ''
      "ill have the stairs done by 6": ''
  - member: Theo
    given: [claim Tidy bedroom]
    says:
      "undo that": undo Tidy bedroom
      "oops didnt mean to tick bedroom, undo": undo Tidy bedroom
      "unclaim my bedroom": undo Tidy bedroom
      "how do i undo": ''
      "dont undo it": ''
  - member: Theo
    given: [takeover Walk Biscuit Theo]
    says:
      "give biscuit back to maya": hand_back Walk Biscuit
      "sorry cant walk biscuit after all, handing it back": hand_back Walk Biscuit
      "walked biscuit for maya": claim Walk Biscuit
      "might have to give biscuit back": ''
  - member: Maya
    given: [takeover Walk Biscuit Theo]
    says:
      "ill do theos recycling in return": exchange Put the recycling out
      "swap, i'll take the recycling": exchange Put the recycling out
  - member: Helen
    given: [claim Empty the dishwasher, claim Tidy bedroom]
    says:
      "dishwasher approved, thanks love": approve Empty the dishwasher
      "approve maya's": approve Empty the dishwasher
      "ok the dishwasher for maya": approve Empty the dishwasher
      "Theo's room looks great, approved": approve Tidy bedroom
      "sign off theo's bedroom": approve Tidy bedroom
      "approve both": approve Empty the dishwasher; approve Tidy bedroom
      "all approved well done you two": approve Empty the dishwasher; approve Tidy bedroom
      "reject theo's bedroom, clothes all over the floor": disapprove Tidy bedroom
      "bedroom needs redoing, it's all under the bed": disapprove Tidy bedroom
      "approve the dishwasher but reject the bedroom": approve Empty the dishwasher; disapprove Tidy bedroom
      "skip piano today": skip Piano practice
      "no piano practice today, skip it": skip Piano practice
      "pause theo until wednesday he's got flu": pause Theo
      "I'll approve once I've seen it": ''
      "did dad approve the dishwasher": ''
      "not sure about that bedroom": ''
      "we could skip piano maybe": ''
      "nobody is skipping piano": ''
      "theo was away last week": ''
---
members: [{ name: DeShawn }, { name: Kaylee }, { name: Rosa, approver: true }]
chores:
  Take out trash: DeShawn
  Mow the lawn: DeShawn
  Scoop litter box: DeShawn
  Fold laundry: Kaylee
  Set the table: Kaylee
  Pack lunches: Kaylee
groups:
  - member: DeShawn
    says:
      "trash is at the curb": claim Take out trash
      "took the garbage out": claim Take out trash
      "yo trash done": claim Take out trash
      "Just took the trash out, it reeked": claim Take out trash
      "cut the grass": claim Mow the lawn
      "lawn is mowed 💪": claim Mow the lawn
      "got the lawn done before the rain": claim Mow the lawn
      "all done mowing": claim Mow the lawn
      "scooped the litter": claim Scoop litter box
      "cleaned out the litterbox": claim Scoop litter box
      "litter box is taken care of": claim Scoop litter box
      "did the litter, still gotta mow": claim Scoop litter box
      "knocked out trash and litter box": claim Take out trash; claim Scoop litter box
      "litter ✔️ trash ✔️": claim Take out trash; claim Scoop litter box
      "trash, litter, lawn all done": claim Take out trash; claim Scoop litter box; claim Mow the lawn
      "i got kaylees laundry today": takeover Fold laundry
      "let me fold the laundry for kaylee": takeover Fold laundry
      "out of town until sunday": request_pause DeShawn
      "do not disturb for an hour": focus
      "mower is out of gas": ''
      "finna take out the trash": ''
      "that movie was trash": ''
      "mowed the front still have the back": ''
      "the neighbor mowed the lawn": ''
      "thought i took out the trash": ''
      "we're out of litter": ''
      "i mowed the lawn last saturday": ''
      "do i get points if i mowed": ''
      "trash is full": ''
      "tried to mow but its too wet": ''
      "i always take out the trash": ''
      "bought a new litter box": ''
  - member: Kaylee
    says:
      "laundry folded and put away": claim Fold laundry
      "folded all the clothes": claim Fold laundry
      "i foldid the laundry mommy": claim Fold laundry
      "table is set": claim Set the table
      "i set the table 😊": claim Set the table
      "laid the table": claim Set the table
      "lunches are packed and in the fridge": claim Pack lunches
      "made the lunches": claim Pack lunches
      "packed everyones lunch": claim Pack lunches
      "laundry n lunches done": claim Fold laundry; claim Pack lunches
      "I'll cover the trash for DeShawn": takeover Take out trash
      "put me down for deshawn's trash": takeover Take out trash
      "laundry is in the dryer": ''
      "had lunch": ''
      "left my book on the table": ''
      "deshawn set the table": ''
      "need to pack lunches": ''
      "folding laundry rn": ''
      "can someone else set the table": ''
      "pretend i folded the laundry": ''
      "lunch was good": ''
      "table set or no": ''
      "i folded most of the laundry": ''
  - member: Kaylee
    given: [claim Fold laundry]
    says:
      "wait take that back i didnt finish the laundry": undo Fold laundry
      "cancel my laundry claim": undo Fold laundry
      "undo pls": undo Fold laundry
  - member: Kaylee
    given: [takeover Take out trash Kaylee]
    says:
      "hand the trash back": hand_back Take out trash
      "deshawn can have his trash back": hand_back Take out trash
  - member: Rosa
    given: [claim Mow the lawn]
    says:
      "Lawn looks good, approve": approve Mow the lawn
      "approve it": approve Mow the lawn
      "I approve DeShawn's mowing. Nice job!": approve Mow the lawn
      "yep approved": approve Mow the lawn
      "deny the lawn, you missed the side yard": disapprove Mow the lawn
      "Not approved. Edges aren't done": disapprove Mow the lawn
      "send the lawn back, he missed a strip": disapprove Mow the lawn
      "skip setting the table tonight, we're eating out": skip Set the table
      "cancel set the table for today": skip Set the table
      "no school so skip lunches": skip Pack lunches
      "Kaylee is at camp until Friday, pause her chores": pause Kaylee
      "let me look at the lawn first": ''
      "should I approve the lawn": ''
      "Kaylee please set the table": ''
      "grandma says the lawn looks good": ''
      "I skipped lunch today": ''
      "my loan got approved": ''
---
members: [{ name: Priya }, { name: Callum }, { name: Wen, approver: true }]
chores:
  Kitchen surfaces: Priya
  Water the plants: Priya
  Buy loo roll: Priya
  Bathroom blitz: Callum
  Mop hallway: Callum
  Washing up: Callum
groups:
  - member: Priya
    says:
      "wiped down the kitchen surfaces": claim Kitchen surfaces
      "gave the surfaces a good wipe": claim Kitchen surfaces
      "worktops wiped": claim Kitchen surfaces
      "plants watered 🌱": claim Water the plants
      "watered all the plants, the fern is thriving": claim Water the plants
      "Plants have been watered": claim Water the plants
      "got loo roll": claim Buy loo roll
      "picked up some toilet paper on the way home": claim Buy loo roll
      "loo roll sorted": claim Buy loo roll
      "bought loo roll & watered the plants": claim Water the plants; claim Buy loo roll
      "happy to take callum's washing up tonight": takeover Washing up
      "I'll grab the washing up off Callum": takeover Washing up
      "away from tomorrow till sunday": request_pause Priya
      "off to my parents until thursday, pause me please": request_pause Priya
      "in a meeting till 12, no notifications please": focus
      "heads down for 90 minutes": focus
      "we need loo roll": ''
      "plants look sad": ''
      "shop had no loo roll": ''
      "bought a new plant": ''
      "would have watered the plants but ran out of time": ''
      "apparently the surfaces are done": ''
      "remind me to water the plants": ''
      "loo roll is on my list": ''
      "can't focus today": ''
      "might be away next week": ''
      "thanks for watering the plants": ''
  - member: Callum
    says:
      "blitzed the bathroom": claim Bathroom blitz
      "bathroom's done, floor's still wet so careful": claim Bathroom blitz
      "scrubbed the bathroom this morning": claim Bathroom blitz
      "mopped the hall": claim Mop hallway
      "hallway mopped guys": claim Mop hallway
      "washed up": claim Washing up
      "dishes are done": claim Washing up
      "smashed the washing up": claim Washing up
      "washing up done but not the bathroom": claim Washing up
      "did the washing up and mopped the hallway too": claim Mop hallway; claim Washing up
      "ill water priyas plants while shes at work": takeover Water the plants
      "bathroom's free": ''
      "im in the bathroom": ''
      "left the dishes to soak": ''
      "parcel in the hallway for wen": ''
      "done in the bathroom if anyone wants a shower": ''
      "washing up can wait": ''
      "who left the mop out": ''
      "yeah right like i mopped the hallway": ''
      "washed up a couple of mugs": ''
      "i did the washing up on friday": ''
  - member: Callum
    given: [takeover Water the plants Callum]
    says:
      "giving the plants back to priya sorry": hand_back Water the plants
  - member: Priya
    given: [takeover Water the plants Callum]
    says:
      "in exchange I'll mop the hallway for callum": exchange Mop hallway
  - member: Wen
    given: [claim Bathroom blitz, claim Buy loo roll]
    says:
      "bathroom is spotless, approving": approve Bathroom blitz
      "accept callums bathroom": approve Bathroom blitz
      "approve everything": approve Bathroom blitz; approve Buy loo roll
      "rejecting the bathroom sorry, hair in the plughole": disapprove Bathroom blitz
      "let's skip the mopping today": skip Mop hallway
      "I'm away until Saturday": pause Wen
      "haven't checked the bathroom yet": ''
      "callum wants me to approve the bathroom": ''
      "will approve tonight": ''
      "tempted to reject the bathroom lol": ''
---
members: [{ name: Omar }, { name: Lucy }, { name: Bea, approver: true }]
chores:
  Dishes: Omar
  Feed the dog: Omar
  Clean the oven: Omar
  Laundry: Omar
  Homework: Omar
  Take out the bins: Lucy
  Water the garden: Lucy
  Cook dinner: Lucy
  Wash the car: Lucy
  Tidy playroom: Lucy
  Buy milk: Lucy
groups:
  - member: Omar
    says:
      "dishes done my arse": ''
      "dishes done said no one ever": ''
      "did the dishes... in minecraft": ''
      "did the dishes, well most of them": ''
      "did the dishes, the pans are soaking": ''
      "fed the dog, that was sunday though": ''
      "dishes done, then we can talk": ''
      "dishes done and then you can go out": ''
      "get the dishes done": ''
      "homework done before xbox": ''
      "homework done first": ''
      "dishes done by 7": ''
      "dishes done or no pudding": ''
      "the oven is on": ''
      "oven is ready": ''
      "dog's out": ''
      "the dog ate my homework": ''
      "got homework": ''
      "i got homework today": ''
      "i had homework": ''
      "got laundry": ''
      "took my homework to school": ''
      "left the dishes": ''
      "handed out homework": ''
      "homework set": ''
      "fed the dog, she lied": ''
      "dishes done right": ''
      "dishes done yeah": ''
      "dishes done then": ''
      "dishes done no": ''
      "you did the dishes": ''
      "u fed the dog": ''
      "fed the dog did you": ''
      "dog fed by lucy": ''
      "dishes are done, lucy did them": ''
      "dishes are done thanks lucy": ''
      "dishes are done thanks to lucy": ''
      "dishes done, thanks mum": ''
      "dog is fed, the sitter came": ''
      "the dishes are done, it was lucy": ''
      "cleaned the oven door": ''
      "cleaned the oven, just the door": ''
      "did a dish": ''
      "dishes are being done": ''
      "dishes getting done": ''
      "having the oven cleaned": ''
      "had the oven cleaned": ''
      "got the oven cleaned by a pro": ''
      "dishes done would be nice": ''
      "dishes done ha ha good one": ''
      "i did the dishes, you never believe me, that was last week": ''
      "done with homework forever": ''
      "im done with laundry, never again": ''
      "i am done doing the dishes for everyone": ''
      "i'm away with the fairies": ''
      "was away till friday": ''
      "focus is hard for 2 hours": ''
      "lucy is away till friday": ''
      "i'll do lucys bins if she asks": ''
      "i'll do lucys bins next week": ''
      "i'll do lucys bins, no way": ''
      "i can do lucys bins but i dont want to": ''
      "why would i take lucys bins": ''
      "i'll take lucy's car": ''
      "i'll take lucys car today": ''
      "i'll get lucys dinner out the oven": ''
      "i'll have lucys dinner": ''
      "i can see lucy's car": ''
      "cleaned the oven at work": ''
      "did the dishes at grandmas": ''
      "fed the neighbours dog": ''
      "fed the dog, the neighbour's one": ''
      "did laundry, it is half done": ''
      "did homework, there was more": ''
      "did the dishes, my hands were too sore to finish": ''
      "fed the dog, he was fed already by gran": ''
      "dishes done, that was the plan anyway": ''
      "washed the dishes, it was a dream": ''
  - member: Lucy
    says:
      "dinner's done, oh wait": ''
      "had dinner": ''
      "got dinner": ''
      "took the car": ''
      "took the car out": ''
      "car is back": ''
      "car's out front": ''
      "bins are full": ''
      "bins are in the way": ''
      "bins out tonight": ''
      "bins out tomorrow": ''
      "bins out please": ''
      "put the bins out omar": ''
      "bins go out today": ''
      "rain watered the garden": ''
      "garden's watered, it rained": ''
      "the garden is watered by the rain": ''
      "milk's finished": ''
      "milk is out": ''
      "we got milk": ''
      "got milk?": ''
      "milk's off": ''
      "finished the milk": ''
      "spilt the milk": ''
      "done with the car": ''
      "car's done, garage rang": ''
      "playroom is a tip": ''
      "finished in the playroom": ''
      "done in the garden": ''
      "back from the garden": ''
      "back from dinner": ''
      "back from the car": ''
      "went to the garden": ''
      "playroom was tidy": ''
      "playroom clean lol as if": ''
      "i made dinner plans": ''
      "dinner ready when": ''
      "dinner ready yet": ''
      "cook dinner": ''
      "wash car": ''
      "dinner at 6": ''
  - member: Bea
    given: [claim Dishes, claim Wash the car]
    says:
      "approve the dishes? hmm": ''
      "can't approve till i see": ''
      "approve nothing": ''
      "i never approved the dishes": ''
      "who approved the dishes": ''
      "omar says approve the dishes": ''
      "approve the dishes if they're clean": ''
      "approved, said no one": ''
      "the car was rejected at its mot": ''
      "card declined": ''
      "declined, my card i mean": ''
      "ok": ''
      "ok omar": ''
      "yes omar": ''
      "the car failed": ''
      "car needs petrol": ''
      "skip is arriving today": ''
      "skip dinner? never": ''
      "i skipped dinner": ''
      "skipping dinner tonight im not hungry": ''
      "lucy skipped the bins": ''
      "omar skipped homework": ''
      "homework skipped again": ''
      "bins skipped again lucy": ''
      "no dinner tonight": ''
      "don't worry about the car": ''
      "lucy is off": ''
      "omar is at school till 3": ''
      "omar is out till 5": ''
      "lucy was ill until friday": ''
      "is omar away till friday": ''
      "omar thinks he's away till friday": ''
      "i wish i was away till friday": ''
      "i'm away till friday, maybe": ''
      "pause": ''
      "pause the film": ''
      "pause it for 5 minutes": ''
      "quiet please": ''
      "omar focus": ''
      "omar focus for an hour": ''
      "lucy leave me alone for an hour": ''
      "i dont approve of omar's haircut": ''
      "approve of lucy's new boyfriend": ''
  - member: Omar
    says:
      "i did do the dishes": claim Dishes
      "dishes washed and on the rack": claim Dishes
      "Dishes are done and dusted mum": claim Dishes
      "all the dishes are washed, dried and put away": claim Dishes
      "did the dishes like an hour ago": claim Dishes
      "dishes = done": claim Dishes
      "done: dishes": claim Dishes
      "dishes done, my hands are wrinkly": claim Dishes
      "dishes done, kitchen looks great": claim Dishes
      "finished the dishes, going out now": claim Dishes
      "dishes done. where are my trainers": claim Dishes
      "cracked on with the dishes, all done": claim Dishes
      "banged out the dishes": claim Dishes
      "whizzed through the dishes": claim Dishes
      "dishes done mate happy now": claim Dishes
      "did the stupid dishes": claim Dishes
      "did the bloody dishes": claim Dishes
      "did everyones dishes": claim Dishes
      "dishes done for the night": claim Dishes
      "dishes done, took 20 mins": claim Dishes
      "dishes are done so im going to bed": claim Dishes
      "dishes done, no thanks needed": claim Dishes
      "dog has been fed and watered": claim Feed the dog
      "fed the dog and he wolfed it down": claim Feed the dog
      "fed the dog, greedy thing": claim Feed the dog
      "gave the dog his food": claim Feed the dog
      "fed the doggo at 7:30": claim Feed the dog
      "dog fed before i left": claim Feed the dog
      "fed the dog his kibble": claim Feed the dog
      "oven's been scrubbed": claim Clean the oven
      "gave the oven a going over": claim Clean the oven
      "deep cleaned the oven, never again": claim Clean the oven
      "oven is sparkling now": claim Clean the oven
      "cleaned the oven, that was grim": claim Clean the oven
      "laundry's done and in your room": claim Laundry
      "got all the laundry done": claim Laundry
      "did two loads of laundry": claim Laundry
      "homework done and in my bag": claim Homework
      "did my homework on the bus": claim Homework
      "finished all my homework at lunch": claim Homework
      "did my homework at the library": claim Homework
      "homework all finished can i play fortnite": claim Homework
      "ill take care of the bins for lucy no problem": takeover Take out the bins
      "i'll do lucys bins, she's got exams": takeover Take out the bins
      "i've got lucy's bins tonight": takeover Take out the bins
      "lucy's bins are mine today": takeover Take out the bins
      "i dont mind doing lucys bins": takeover Take out the bins
      "I'm gonna do the bins for Lucy": takeover Take out the bins
      "ill put the bins out for lucy": takeover Take out the bins
      "tell lucy i'll do her bins": takeover Take out the bins
      "lucy i'll do your bins": takeover Take out the bins
      "off to spain till sunday": request_pause Omar
      "going camping until wednesday, please pause my chores": request_pause Omar
      "at my dads till thurs": request_pause Omar
      "im ill, pause me for 2 days": request_pause Omar
      "visiting family until friday so pause me": request_pause Omar
      "I'm not around until thursday": request_pause Omar
      "away for work until weds": request_pause Omar
      "no pings for 2 hours": focus
      "need to concentrate for an hour": focus
      "exam until 12 dont disturb me": focus
      "working till 3, mute notifications": focus
      "shh for an hour": focus
      "dont remind me for the next 2 hours": focus
  - member: Lucy
    says:
      "picked up some milk on the way home": claim Buy milk
      "got a pint of milk": claim Buy milk
      "bought more milk": claim Buy milk
      "milk bought and in the fridge": claim Buy milk
      "grabbed milk from the corner shop": claim Buy milk
      "dinner's cooked and on the table": claim Cook dinner
      "made dinner, it's in the oven": claim Cook dinner
      "cooked dinner for everyone": claim Cook dinner
      "bins done, recycling was rammed": claim Take out the bins
      "popped the bins out": claim Take out the bins
      "stuck the bins out": claim Take out the bins
      "bins are out ready for the morning": claim Take out the bins
      "car washed, looks brand new": claim Wash the car
      "gave the car a wash and polish": claim Wash the car
      "playroom tidied, toys are in the box": claim Tidy playroom
      "tidied up the playroom all by myself": claim Tidy playroom
  - member: Bea
    given: [claim Dishes, claim Wash the car]
    says:
      "dishes are spotless, approving": approve Dishes
      "dishes look lovely, approved": approve Dishes
      "great job on the dishes omar, approved": approve Dishes
      "dishes checked and approved": approve Dishes
      "i'll approve the dishes": approve Dishes
      "approve dishes thanks omar": approve Dishes
      "omar's dishes pass": approve Dishes
      "car's still muddy, rejected": disapprove Wash the car
      "reject car - wheels not done": disapprove Wash the car
      "can't approve the car, it's still dirty": disapprove Wash the car
      "the car is not clean enough, do it again": disapprove Wash the car
      "sorry lucy, rejecting the car, streaky windows": disapprove Wash the car
      "it's raining so skip the garden": skip Water the garden
      "skip watering today it rained": skip Water the garden
      "no need to water the garden today": skip Water the garden
      "garden can be skipped today": skip Water the garden
      "lucy's on a school trip until friday": pause Lucy
      "lucy has flu, pause her for 3 days": pause Lucy
      "pause lucy's chores through thursday": pause Lucy
  - member: Omar
    given: [claim Dishes]
    says:
      "undo, i havent done them": undo Dishes
      "sorry i hadnt done the dishes, undo that": undo Dishes
      "take the dishes off, not finished": undo Dishes
      "oops wrong one undo": undo Dishes
      "can you undo the dishes": undo Dishes
  - member: Omar
    given: [takeover Take out the bins Omar]
    says:
      "cant do the bins now, giving them back to lucy": hand_back Take out the bins
      "lucy can take the bins back": hand_back Take out the bins
      "i need to hand lucy's bins back": hand_back Take out the bins
---
members: [{ name: Sam }, { name: Jo }, { name: Kit, approver: true }]
chores:
  Clean windows: Sam
  Walk the dog: Sam
  Ironing: Sam
  Change sheets: Sam
  Brush teeth: Sam
  Clear the table: Sam
  Buy bread: Sam
  Weed the garden: Jo
  Clean the toilet: Jo
  Guitar: Jo
  Unload dryer: Jo
  Lock up: Jo
  School run: Jo
  Hamster cage: Jo
groups:
  - member: Sam
    says:
      "did do the ironing last week": ''
      "did you do the ironing": ''
      "i did do some of the ironing": ''
      "jo did do the ironing": ''
      "ironing done and on the table by 6": ''
      "sheets are on the bed": ''
      "ironing is in the box": ''
      "get the ironing done and in your room": ''
      "i want the ironing done and in the wardrobe": ''
      "ironing done and in the wardrobe please": ''
      "need some bread": ''
      "got some bread?": ''
      "got some bread on the floor": ''
      "get some bread": ''
      "had some bread": ''
      "got more ironing": ''
      "got some ironing": ''
      "got some ironing to do": ''
      "got a bag of ironing": ''
      "jo got some bread": ''
      "the stupid ironing": ''
      "bloody windows": ''
      "stupid dog": ''
      "ironing for everyone": ''
      "the dog was on the bus": ''
      "walked to the library": ''
      "walked on the train": ''
      "ironing done but": ''
      "table cleared, thanks jo": ''
      "dog's walked, cheers kit": ''
      "ironing done, where is my proof lol jk": ''
      "i dont mind doing the ironing": ''
      "i do mind doing jos weeding": ''
      "i dont mind doing jos weeding if she pays": ''
      "i dont mind doing jos weeding sometimes": ''
      "jo i'll do your weeding one day": ''
      "jo will do your weeding": ''
      "tell jo i wont do her weeding": ''
      "tell jo i'll do her weeding when pigs fly": ''
      "ive got jos guitar today": ''
      "i'll take jos guitar": ''
      "i'll grab jo's guitar": ''
      "i'll get jo's hamster": ''
      "off to bed until 11": ''
      "off to spain until sunday, dont pause me": ''
      "going to spain until friday, pause me if it's booked": ''
      "at work until 5": ''
      "exam until 12": ''
      "i have a meeting until 11": ''
      "shh": ''
      "back from the table": ''
      "i walked past the dog": ''
      "walked into the table": ''
      "walked the dog into a lamppost last year": ''
      "changed my mind about the sheets": ''
      "my teeth hurt": ''
      "dentist cleaned my teeth": ''
      "had my teeth cleaned": ''
      "got my teeth cleaned": ''
      "got my teeth done": ''
      "the windows are open": ''
      "windows updated": ''
      "windows done updating": ''
      "the window cleaner has been": ''
      "windows are clean enough": ''
      "windows are already clean so no point": ''
      "the table is clear to me": ''
      "dog walked himself": ''
      "dog walked me more like": ''
      "the dog walker came": ''
      "ironing done, not": ''
      "ironing done = never": ''
      "done ironing one shirt": ''
      "did the ironing badly, will redo": ''
      "ironing done-ish": ''
      "ironing basically done": ''
      "ironing 90% done": ''
      "ironing done apart from shirts": ''
      "ironing done bar two shirts": ''
      "ironing done, two shirts left": ''
      "did the ironing, two shirts to go": ''
      "walked the dog, it was only to the gate": ''
      "did the windows, they need another go": ''
      "did the windows, the outsides are left": ''
      "did the windows, i left the top ones": ''
      "did the ironing, i skipped the shirts": ''
      "did the windows, i missed a few": ''
      "did the ironing, it was too much so i stopped": ''
      "did the windows, the ladder was too short for upstairs": ''
      "did the ironing, she helped loads and finished it": ''
      "bread is finished": ''
      "ironing done yet": ''
      "ironing done is it": ''
      "ironing's done i assume": ''
      "looks like the ironing is done": ''
      "sheets changed who did that": ''
      "someone changed the sheets": ''
      "woke up and the ironing was done": ''
      "came home and the table's cleared": ''
      "oh nice the table is cleared": ''
      "wow the ironing is done": ''
  - member: Jo
    says:
      "on the toilet": ''
      "went to the toilet": ''
      "been to the loo": ''
      "finished on the toilet": ''
      "done with the toilet": ''
      "toilet's blocked": ''
      "toilet done broke": ''
      "got a guitar": ''
      "got my guitar back": ''
      "tuned my guitar": ''
      "played guitar hero": ''
      "guitar lesson done": ''
      "dryer's done": ''
      "dryer is finished": ''
      "dryer's on": ''
      "locked out": ''
      "im locked out": ''
      "got locked in": ''
      "did a run": ''
      "went for a run": ''
      "school's done": ''
      "done with school": ''
      "finished school": ''
      "school is out": ''
      "back from school": ''
      "ran to school": ''
      "hamster is out": ''
      "hamster's out of the cage": ''
      "got a hamster cage": ''
      "fed the hamster": ''
      "smoked weed": ''
      "garden is full of weeds": ''
      "sat in the garden": ''
  - member: Kit
    given: [claim Ironing, claim Guitar]
    says:
      "not approving yet": ''
      "approving later": ''
      "approving things is so boring": ''
      "jo is at camp until friday, dont pause her": ''
      "jo is at camp until friday, should i pause her": ''
      "thanks sam": ''
      "ironing checked": ''
      "ironing checked and not sure": ''
      "approve ironing? thanks sam": ''
      "the mortgage is sorted, approving": ''
      "shirts look crisp, ironing approved": approve Ironing
      "nice one sam, approve ironing": approve Ironing
      "ironing ok approved": approve Ironing
      "thats fine approve the ironing": approve Ironing
      "ironing gets a thumbs up": approve Ironing
      "yes approve sam's ironing": approve Ironing
      "Approve ironing for Sam please": approve Ironing
      "all good with the ironing, approved": approve Ironing
      "I've checked the ironing and it's fine, approve it": approve Ironing
      "give sam the points": approve Ironing
      "ironing ✅ approved": approve Ironing
      "aprove the ironing": approve Ironing
      "reject guitar she only played 2 mins": disapprove Guitar
      "guitar doesn't count, reject": disapprove Guitar
      "no, reject jo's guitar": disapprove Guitar
      "guitar rejected, I didn't hear a thing": disapprove Guitar
      "I'm going to have to reject the guitar, too short": disapprove Guitar
      "i need to reject the guitar, she stopped early": disapprove Guitar
      "fail the guitar, not long enough": disapprove Guitar
      "not accepting the guitar, 5 mins isn't practice": disapprove Guitar
      "inset day, skip the school run": skip School run
      "skip school run for today pls": skip School run
      "we don't need the school run today": skip School run
      "school run is cancelled today": skip School run
      "skip todays school run": skip School run
      "just skip the school run this once": skip School run
      "drop the school run today": skip School run
      "jo is sick today": pause Jo
      "put jo on pause until friday": pause Jo
      "Jo's away with school until Thursday": pause Jo
      "pause jo for the rest of the week": pause Jo
      "jo is in france until saturday, pause her": pause Jo
      "im away on a work trip until thursday": pause Kit
      "i'm off on holiday for a week": pause Kit
      "away for the next 3 days": pause Kit
  - member: Sam
    says:
      "windows are all clean now": claim Clean windows
      "done all the windows inside and out": claim Clean windows
      "windows washed, my arms are killing me": claim Clean windows
      "Finally got round to the windows": claim Clean windows
      "windows r done": claim Clean windows
      "cleaned the windows this arvo": claim Clean windows
      "windows done, what else is there": claim Clean windows
      "finished cleaning the windows, so tired": claim Clean windows
      "dog's been out for a walk": claim Walk the dog
      "took the dog out for 30 mins": claim Walk the dog
      "walked the dog 3 miles": claim Walk the dog
      "just got in from walking the dog": claim Walk the dog
      "walked the dog with my friend": claim Walk the dog
      "dog walk done": claim Walk the dog
      "took the dog for a run": claim Walk the dog
      "walked the dog in the rain, im soaked": claim Walk the dog
      "been for a dog walk": claim Walk the dog
      "dog walked and now he's asleep": claim Walk the dog
      "ironed all the shirts": claim Ironing
      "ironing pile is done": claim Ironing
      "thats all the ironing finished": claim Ironing
      "did the ironing while watching tv": claim Ironing
      "ironing done at long last": claim Ironing
      "ironing's all done for the week": claim Ironing
      "I did the ironing, you owe me": claim Ironing
      "hey just to say the ironing is done": claim Ironing
      "put clean sheets on": claim Change sheets
      "changed my sheets": claim Change sheets
      "sheets are changed, old ones are in the wash": claim Change sheets
      "changed the sheets on my bed": claim Change sheets
      "stripped the bed and changed the sheets": claim Change sheets
      "teeth brushed": claim Brush teeth
      "i brusht my teeth": claim Brush teeth
      "did my teeth night night": claim Brush teeth
      "brushed my teeth mummy can i have a story": claim Brush teeth
      "cleaned my teeth really good": claim Brush teeth
      "table's cleared": claim Clear the table
      "cleared the table after breakfast": claim Clear the table
      "i cleard the table": claim Clear the table
      "got the bread": claim Buy bread
      "bought a loaf of bread": claim Buy bread
      "bread bought, you owe me 2 quid": claim Buy bread
      "popped out and got bread": claim Buy bread
      "went to the shop and bought bread": claim Buy bread
      "ironing done dog walked": claim Ironing; claim Walk the dog
      "walked the dog, also did the ironing": claim Ironing; claim Walk the dog
      "done both the ironing and the dog walk": claim Ironing; claim Walk the dog
      "ironing and dog ✅": claim Ironing; claim Walk the dog
      "1. ironing done 2. dog walked": claim Ironing; claim Walk the dog
      "i'll weed the garden for jo": takeover Weed the garden
      "I'll take jo's weeding off her hands": takeover Weed the garden
      "im doing jos weeding for her": takeover Weed the garden
      "jo's busy, i'll take the weeding": takeover Weed the garden
      "ill do the weeding instead of jo": takeover Weed the garden
      "i'd be happy to do jo's weeding": takeover Weed the garden
      "let me take the weeding from jo": takeover Weed the garden
      "i can take jos weeding no worries": takeover Weed the garden
      "im away this week": request_pause Sam
      "please can i be paused until friday": request_pause Sam
      "i wont be home until thursday": request_pause Sam
      "could you pause me till the 5th": request_pause Sam
      "need to pause until sunday, exams": request_pause Sam
      "i'm poorly today": request_pause Sam
      "pause my tasks till wed": request_pause Sam
      "focus for half an hour": focus
      "dnd till 3": focus
      "going into a meeting, mute for an hour": focus
      "quiet for 2 hrs please": focus
      "dont ping me till 4pm": focus
      "im busy for the next hour, no reminders": focus
      "turn off notifications for 3 hours": focus
      "focus time 25m": focus
  - member: Jo
    says:
      "loo cleaned": claim Clean the toilet
      "scrubbed the loo 🤮": claim Clean the toilet
      "toilet done, worst job ever": claim Clean the toilet
      "bleached the toilet, dont use it for 10 mins": claim Clean the toilet
      "practiced guitar for 30 min": claim Guitar
      "guitar practice done": claim Guitar
      "did my guitar": claim Guitar
      "emptied the tumble dryer": claim Unload dryer
      "dryer unloaded": claim Unload dryer
      "locked up": claim Lock up
      "all locked up for the night": claim Lock up
      "school run done": claim School run
      "did the school run, traffic was awful": claim School run
      "cleaned out the hamster cage": claim Hamster cage
      "hamsters cage is clean": claim Hamster cage
      "cleaned the hamster out": claim Hamster cage
---
members: [{ name: Sam }, { name: Jo }, { name: Kit, approver: true }]
chores:
  Clean windows: Sam
  Walk the dog: Sam
  Ironing: Sam
  Change sheets: Sam
  Mop the kitchen: Sam
  Buy bread: Sam
  Weed the garden: Jo
  Clean the toilet: Jo
  Wash the car: Jo
  Cook dinner: Jo
groups:
  - member: Sam
    says:
      "went to the shop and bread was sold out": ''
      "went to the shop for bread": ''
      "popped out for bread": ''
      "went out and jo walked the dog": ''
      "jo went out and walked the dog": ''
      "jo went to the shop and bought bread": ''
      "mum popped out and got bread": ''
      "go to the shop and get bread": ''
      "went out and the windows are done": ''
      "you owe me ironing": ''
      "ironing done, you owe me an apology for believing that lie": ''
      "ironing pile is huge": ''
      "ironing pile is back": ''
      "the dog ran 3 miles": ''
      "ran 3 miles": ''
      "walked 3 miles": ''
      "walked with my friend": ''
      "went for a run": ''
      "took jo for a run": ''
      "the dog had a run in with a cat": ''
      "the dog got a run": ''
      "got home from the kitchen shop": ''
      "got in from the garden": ''
      "got home from buying bread? no": ''
      "do not use the mop": ''
      "kitchen mopped, do not touch it until jo has done the rest": ''
      "old ones are in the wash": ''
      "change the sheets, old ones are in the wash": ''
      "mop the kitchen, be careful": ''
      "worst job ever ironing": ''
      "thats fine ironing can wait": ''
      "thats fine walk the dog later": ''
      "i'd be happy to do jo's weeding tomorrow": ''
      "i'd be happy to do jo's weeding if i had time": ''
      "i would be happy to see jo's garden": ''
      "i need to pause for 5 minutes and think": ''
      "need to pause the game for an hour": ''
      "jo needs to pause until friday": ''
      "i was off on holiday for a week": ''
      "can jo be paused until friday": ''
      "stuck in the kitchen": ''
      "stuck with the ironing": ''
      "got stuck doing the ironing": ''
      "i'll pick up jo's car": ''
      "i'll get jo's dinner": ''
      "gave the dog a treat and a cuddle": ''
      "gave the kitchen a look and a sigh": ''
      "kitchen looks great": ''
      "the kitchen looks clean": ''
      "house is spotless": ''
      "where is my ironing": ''
      "bread is in the cupboard": ''
      "sheets washed and on the line": ''
      "ironing started and on the table": ''
      "windows opened and on the latch": ''
  - member: Kit
    given: [claim Ironing]
    says:
      "i might have to reject the ironing": ''
      "i will have to reject the ironing if it's creased": ''
      "do i have to reject the ironing": ''
      "i dont need to reject the ironing": ''
      "i have to reject the ironing?": ''
      "ironing gets a thumbs up when it's put away": ''
      "thats fine": ''
      "thats fine i'll check the ironing later": ''
      "dont skip weeding it is raining": ''
      "skip weeding if it is raining": ''
      "sam skipped weeding it rained": ''
      "we dont need the car today": ''
      "dinner is cancelled tonight": ''
      "drop the car today": ''
      "jo was in france until sunday": ''
      "jo is in trouble until friday": ''
      "jo is on dishes until friday": ''
      "thanks jo": ''
  - member: Sam
    says:
      "mum cooked and walked the dog": ''
      "dad hoovered and did the ironing": ''
      "kit tidied up and mopped the kitchen": ''
      "mum came home and walked the dog": ''
      "dad got back and did the ironing": ''
      "mum went to the shop and bought bread": ''
      "mum, did the ironing get done": ''
      "mum has been and done the ironing": ''
      "gran came round, did the ironing": ''
      "dad was great, walked the dog and did the ironing": ''
      "jo is a star, ironing done": ''
      "mum got home, walked the dog": ''
      "dad cooked, did the ironing": ''
      "mum's home and the ironing is done": ''
      "what a day, should be ironing": ''
      "woke up, ironing done, magic": ''
      "mum thanks ironing done": ''
      "told jo and did nothing about the ironing": ''
      "going to the shop and get bread": ''
      "i'll go out and put the bread away": ''
      "going to eat then walk the dog": ''
      "will shower and change sheets": ''
      "tomorrow: windows cleaned, dog walked": ''
      "to do: ironing done, dog walked": ''
      "yesterday i cooked and did the ironing": ''
      "last week i popped out and got bread": ''
---
members: [{ name: Ada }, { name: Luke }, { name: Mo, approver: true }]
chores:
  Dishwasher: Ada
  Feed Smudge: Ada
  Vacuum: Ada
  Towels: Ada
  Spellings: Ada
  Recycling: Luke
  Clean bath: Luke
  Water tomatoes: Luke
  Make packed lunch: Luke
  Toys away: Luke
groups:
  - member: Ada
    says:
      "luke got up and fed smudge": ''
      "luke's been great, fed smudge and vacuumed": ''
      "nan popped in and vacuumed": ''
      "grandad fed smudge": ''
      "daddy vacuumed": ''
      "mummy and luke did the towels": ''
      "mum's vacuumed": ''
      "dad's done the towels": ''
      "dads fed smudge": ''
      "mum done the dishwasher": ''
      "mo vacuumed": ''
      "mo emptied the dishwasher and fed smudge": ''
      "robot vacuumed": ''
      "roomba's done": ''
      "next door fed smudge": ''
      "she fed smudge": ''
      "they've done the towels": ''
      "smudge fed herself": ''
      "smudge is fed up": ''
      "smudge looks fed": ''
      "smudge says she's not been fed": ''
      "smudge got fed next door": ''
      "smudge done a poo": ''
      "smudge threw up": ''
      "vacuum's done for": ''
      "vacuum is finished, motor's gone": ''
      "vacuum died": ''
      "emptied the vacuum": ''
      "cleaned the vacuum": ''
      "fixed the dishwasher": ''
      "dishwasher's sorted, engineer came": ''
      "dishwasher is sorted, the plumber fixed it": ''
      "sorted the dishwasher, it was a blocked pipe": ''
      "dishwasher installed": ''
      "ordered towels": ''
      "threw in the towel": ''
      "used the towels": ''
      "took a towel": ''
      "took the towels": ''
      "got my spellings": ''
      "got my spellings wrong": ''
      "failed my spellings": ''
      "spellings test done badly": ''
      "learned nothing": ''
      "nearly forgot smudge": ''
      "i fed smudge on the weekend": ''
      "i fed smudge 2 days ago": ''
      "fed smudge all last week": ''
      "vacuumed twice last month": ''
      "i vacuumed the other day": ''
      "i've vacuumed before": ''
      "i have fed smudge every day this week": ''
      "ive done the dishwasher loads of times": ''
      "i did the dishwasher last time": ''
      "i did the towels so its lukes turn tomorrow not": ''
      "i'd vacuumed if i could": ''
      "shouldve fed smudge": ''
      "couldve sworn i fed smudge": ''
      "swear i vacuumed didnt i": ''
      "i vacuumed didnt i": ''
      "fed smudge havent i": ''
      "towels done innit?": ''
      "what happens when towels done": ''
      "do i type towels done": ''
      "how do i say i fed smudge": ''
      "the app says towels done": ''
      "it says dishwasher done": ''
      "why does it say fed smudge": ''
      "who ticked towels": ''
      "towels done by luke": ''
      "smudge fed courtesy of dad": ''
      "towels done (by mum)": ''
      "vacuumed (not really)": ''
      "fed smudge (tomorrow)": ''
      "vacuumed... ish": ''
      "vacuumed a bit": ''
      "vacuumed 1 room": ''
      "getting the towels done": ''
      "almost got the towels done": ''
      "get smudge fed": ''
      "keep smudge fed": ''
      "make sure smudge is fed": ''
      "hope smudge is fed": ''
      "glad the towels are done": ''
      "good that the towels are done": ''
      "lucky the towels are done": ''
      "assume the towels are done": ''
      "consider the towels done": ''
      "towels as good as done": ''
      "towels will be done": ''
      "towels gonna be done": ''
      "towels b done soon": ''
      "skip spellings pleeeease": ''
      "can we skip spellings": ''
      "approve my towels": ''
      "luke take my towels": ''
      "luke can do my towels": ''
      "someone take my vacuuming": ''
      "i want a holiday for a week": ''
      "away with you": ''
      "going away soon": ''
      "my friend is away till friday": ''
      "dad is away until friday": ''
      "smudge is sick today": ''
      "the teacher is off sick today": ''
      "we were away for a week": ''
  - member: Luke
    says:
      "had a bath": ''
      "ran a bath": ''
      "in the bath": ''
      "finished my bath": ''
      "bath's ready": ''
      "bath time done": ''
      "ate my packed lunch": ''
      "finished my packed lunch": ''
      "forgot my packed lunch": ''
      "got my packed lunch": ''
      "ate the tomatoes": ''
      "picked the tomatoes": ''
      "tomatoes are done for": ''
      "tomatoes are finished": ''
      "tomatoes are out": ''
      "got toys": ''
      "toys are out": ''
      "played with my toys": ''
      "finished with my toys": ''
      "threw my toys": ''
      "gave my toys away": ''
      "recycling's been collected": ''
      "recycling is done on tuesdays": ''
      "recycling was taken": ''
      "they took the recycling": ''
      "recycling's gone": ''
      "ill take adas towel": ''
      "i'll get ada's towels": ''
      "i'll do ada's head in": ''
      "ill feed smudge later maybe": ''
      "i used to do adas towels": ''
      "i did offer to do adas towels": ''
      "should i take adas towels": ''
      "i'd take adas towels but no": ''
  - member: Mo
    given: [claim Towels, claim Recycling]
    says:
      "ada wants approval": ''
      "waiting to approve": ''
      "need to approve towels": ''
      "must remember to approve the towels": ''
      "remind me to approve all": ''
      "i approve of this weather": ''
      "all good here": ''
      "approved?": ''
      "approved what": ''
      "what did i approve": ''
      "i thought i approved the towels": ''
      "i almost rejected the towels": ''
      "towels were rejected last week": ''
      "towels better be good or ill reject them": ''
      "reject? no": ''
      "reject or approve": ''
      "approve or reject the towels hmm": ''
      "dad approved": ''
      "luke rejected my dinner": ''
      "the recycling was rejected by the council": ''
      "recycling rejected by the bin men": ''
      "council declined the recycling": ''
      "ada is back at school": ''
      "luke's away with the fairies today": ''
      "ada is sick of spellings": ''
      "ada's ill today apparently": ''
      "luke says he's sick today": ''
      "we never skip spellings": ''
      "skip spellings and no telly": ''
      "you can't skip spellings": ''
      "ada tried to skip spellings": ''
---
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
---
members: [{ name: Ana }, { name: Ben }, { name: Pat, approver: true }]
chores: { Hang out washing: Ana, Spellings: Ana, Bins and recycling: Ana, Dust lounge: Ben, Fold laundry: Ben }
groups:
  - member: Ana
    says:
      "washing is on the line": claim Hang out washing
      "went over my spellings": claim Spellings
      "put the rubbish and the recycling out": claim Bins and recycling
      "is the washing on the line": ""
      "washing's not on the line": ""
      "yesterday's washing is still on the line": ""
      "went through the washing": ""
      "went through the bins": ""
      "went over the lounge": ""
      "did the bins but not the recycling": ""
      "the bins and the recycling are full": ""
      "deep work is overrated": ""
      "don't worry ben i won't take your dusting": ""
  - member: Ben
    says:
      "laundry's on the line": ""
      "went through the laundry": ""
      "went over the lounge": ""
  - member: Pat
    given: [claim Dust lounge]
    says:
      "might have to reject the lounge": ""
      "do i have to reject the lounge": ""
      "don't want to have to reject the lounge": ""
