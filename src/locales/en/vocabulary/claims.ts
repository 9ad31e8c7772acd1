// The ways of saying that a chore is done. Flags:
//   own      the speaker says "I"            passive  the chore is the subject
//   mark     an instruction to tick it off   timed    says when, which a verb without tense could be planning
//   thumb    a thumbs-up, which from an approver may be an approval
//   ended    "finished", which is said of much besides chores
//   outing   says only where the speaker has been, unless it names the work
//   stated   has its "is", so it cannot be an order
//   unsure   asked about before it is done   theirs   the chore belongs to someone named earlier
import type { Grammar } from '../../../engines/chat/vocabulary.ts';

export const claimMacros = {
  i: '[i =own | me =own] [have | had] [even | all | (gone | went | been) [ahead] and] [properly | fully | thoroughly | completely | deep]',
  finished: `did | done [with =fetching] | finished [with =fetching | up | off | up with] =ended | completed | sorted [out] | handled | tackled
    | (took | taken) care of | dealt with | smashed | nailed | crushed | knocked out | got through | got done with | wrapped up | saw to
    | did (do | finish) | (banged | bashed | cranked) out | (whizzed | powered | ploughed | plowed | raced) through
    | blitzed | polished off | got (round | around) to [doing] | seen to
    | (ticked | checked | crossed) off | (done | finished | did) doing`,
  done: `done | finished | complete | completed | sorted [out] | handled | taken care of | dealt with | tick
    | (ticked | checked | crossed) off | done and dusted | out of the way`,
  be: '[, | :] [($is | has been | have been | have (all | both) been | s been | been) =stated] [all | both | fully | completely | properly | nice and]',
  verb: '<did> [<particle>] [and <did> [<particle>]]',
  its: 'his | her | their | it is',
  some: 'a | an | some | $its | my',
  moment:
    'a (minute | min | second | sec | moment | bit | while) | (<number> | a few | five | ten) (minutes | mins | min) | an hour',
  place:
    'block | park | neighborhood | neighbourhood | field | fields | woods | beach | river | lake | village | curb | kerb | street | road | pavement | sink | shops | front | back | corner | sidewalk',
  shop: 'the [corner | local | grocery] (shop | shops | store | supermarket | market) | aldi | lidl | tesco | asda | sainsburys | morrisons | waitrose | costco | walmart | target | kroger',
  stowed: `(in | on) (the | $its | my | your) (fridge | freezer | cupboard | cupboards | cabinet | pantry | drawer | drawers | wardrobe
    | closet | shelf | rack | table | counter | bag | bags | backpack | box | room | bed | stairs)`,
  where: `(round | around | in | to | at | along | through | by | on) the $place [and back] | outside | out [the] (front | back)
    | [from] top to bottom | inside and out | front and back | (from | at) $shop
    | by hand | in the [pouring | heavy | freezing] (rain | heat | dark | snow | cold) | with (soap | the hose) | (into | in) the (bin | cupboard | drawers | wardrobe) | for (the (boys | girls | family | children) | everyone | everybody)
    | on the (bus | train) | (at | in) the library | [ready] for (collection | pickup | dinner | tea | supper | lunch | school | tomorrow | the morning | the night)`,
  how: `today =timed | earlier [today | on] | this (morning | am) =hint:morning | this (afternoon =hint:afternoon | evening =hint:evening) =timed
    | [like | about] $moment ago | as (usual | always) | for (today | the day | the week | this week | you | tonight)
    | this week | again =timed | too | as well | though | [all] [by] myself | properly | [really | very] (well | good | nicely | carefully) | off the floor | on time | early | $where | tick
    | (like | as) (you asked | promised | requested | asked) | $for <member> | for (him | her | them) =theirs
    | on <member> s behalf | instead of <member> | before i (left | went out) =timed`,
  after: `{$how | [for] <number> (mile | miles | km) | for <length> | <hint> =timed | in the <hint> =timed | first thing =timed | at (<hint> | <number> [<hint>] | lunch | lunchtime) =timed
    | on my way [out | <circumstance>] | (on the way | (with | using) (the | a) | (while | whilst) (watching | listening | waiting)) <circumstance> =timed
    | with (<companion> | $elder | (a | my) friend | breakfast | lunch | dinner | tea) =timed | before [the] <word> [<word>] (came | arrived | started | got (home | here))
    | [right | straight] (before | after) (school | work | class | college | uni | the rain | breakfast | lunch | dinner | tea | supper | practice | i left | i went out) =timed
    | (when | as soon as) i got (home | in | back | up)}`,
  object:
    '[(his | her | their) =theirs | (everyone | everybody) s | (a | <choice>) (load | loads) of | <length> [of] | this <hint> s | <hint> s] $things',
};

export const claimFrames: Grammar['frames'][number] = [
  'claim',
  '$i $finished $object $after',
  '$i $verb $object [<particle>] $after',
  '$i $verb [the lot | everything | every room] $after',
  '$i (did | managed to | remembered to) <do> [<particle>] $object [<particle>] $after',
  '$i (got | managed to get) $object [all] ($done | $verb) $after',
  '$i got $object <state> $after',
  'i =own have $object [all] $done {$how}',
  '[i am =own] [all] (done | finished) [with =fetching] $object {$how}',
  '$i (got | came) (back | in | home) from $things =outing',
  '[i am =own] back from $things =outing',

  '$things $be ($done | $verb) =passive {$how | for <length> | <hint>}',

  '$things $be $verb and (on | running | drying | away) =passive {$how}',
  '$things $be ($done | $verb) and $stowed =passive {$how}',
  '$things $be [back] <state> =passive {$how}',
  '$things (. | ?) ($done | $verb) =passive',
  '$things [, | :] (check | thumbsup =thumb) =passive',
  '$things $be (done | $verb) by me =own',
  '$things (was | were) [all] ($done | $verb) =unsure {$how}',
  '(that | there) $is $things [all] ($done | $verb | <state>) =passive {$how}',
  '[all] ($done | did) (: | ,) $things',
  'tick $things',
  'we [have] ($finished | $verb) $things [<particle>] =unsure $after',

  '$i (gave | given) $things $some [good | quick | fresh | nice | proper] <deed> [and [a] <deed>] $after',
  '$i (gave | given | put out | put down) [some] <deed> (to | for) $things $after',
  '$i (took | taken | brought) $things [out] (for | on) $some [long | quick | nice | good] <deed> $after',
  '$i (went | been) [out] (for | on) $some [long | quick | nice] <deed> with $things $after',
  '$things ((has | have | s) (had | been for | been given | been out for) | got) $some [long | quick | nice | good] <deed> =passive {$how}',
  '$i (ran | run | pushed) the <deed> (round | around | over | through | in) [$things] $after',
  '$i (had =verb:have | (took | taken) =verb:take) (a | an) $things $after',
  '$i (bought | got | picked up | grabbed) (some [more] | more | (a | <number>) (pint | pints | pack | packs | bottle | bag | box | loaf | carton | gallon) of) $things =verb:buy $after',
  '$i (cooked | made) (a | some) $things =verb:cook $after',
  '$i (filled [up] | topped up | refilled) $things [s] [food] (bowl | bowls | dish) =verb:feed $after',
  '$i put [some] (food | dinner | breakfast) (out | down) for $things =verb:feed $after',
  '$i (took | taken) $things (round | around | to | through) the $place =verb:walk $after',
  '$i (took | taken | wheeled | put) $things (to | on | at | by) the (curb | kerb | street | road) =verb:take =particle:out $after',
  '$i fed $things $some <word> =verb:feed $after',
  '$things (has | have | s) been out =verb:walk =passive {$how}',
  '$i (took | taken) $things [out] for a (run | jog) =verb:walk $after',
  '$i (went | been) out with $things =verb:walk $after',
  '$things and i =own (went | have been) [out] (for | on) a <deed> $after',
  '$things $be fed $its <word> =verb:feed =passive {$how}',
  '$things (has | have | s) eaten =verb:feed =passive {$how}',
  '$things $be (at | on | by) the (curb | kerb | street | road) =state:out =passive {$how}',
  '$i spent <length> (on | doing) $things $after',
  '$i (gave | given) <thing> $its <thing> =verb:give =joined $after',
  '<thing> (has | have | s) had $its <thing> =verb:give =joined =passive {$how}',
  '$i (went | been) $things =verb:go $after',
  'i =own am [all] $verb',
  '$things $be [out] on the (line | airer | rack) =verb:hang =particle:out =passive {$how}',
  '$i (went | been) (over | through) $things =verb:revise $after',
  '$things (has | have | s) gone <state> =passive {$how}',
  '$i <did> [up] in $things $after',
  // The verb and its particle are the chore's name: "washed up".
  '$i <done_thing> $after',

  '$kindly (mark | tick | check | cross | log | put | record | set) [off] $things [as | off as | down as] $done =mark {$how}',
  '$kindly (tick | check | cross) (off $things | $things off) =mark {$how}',
  '$kindly (claim | log | mark done | tick) $things =mark {$how}',
  '[i am] claiming $things =mark',

  // With no chore named, the conversation or the board must leave only one.
  '[i =own] [have] (did | done | finished | completed | sorted) (it | them | that) {too | today}',
  '[(it | that | they) $is] [all] (done | finished | completed | tick) [tick]',
  'i =own (am [all] (done | finished) | [have] finished) =unsure',
  '$i (did | done | finished | completed) (everything | them all | all [of] [my | the] (chores | jobs) | my (chores | jobs)) =all =unsure {$how}',
  '(everything | [all] [my] (chores | jobs)) [$is] [all] (done | finished) =all =unsure {$how}',
];
