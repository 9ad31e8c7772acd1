// Coming home, and answering a held call. Flags, beside those of requests and points:
//   climate, lights  what kind of call is meant      any  no kind is named
//   on, off, down    what the call must do           minus  takes a time back
import type { Grammar } from '../../../engines/chat/vocabulary.ts';

export const homeMacros = {
  comer: `[i | we] [will | should] [be] | ill [be] | (i am | we are) [going to be] | <member> {(, | and) <member>} ($is | (will | should) be | $is going to be)
    | <member> | (he | she) ($is | will be) =theirs`,
  homeward: '[due | coming | getting | get | arriving] [back] home',
  roughly: '[at | by | for | before] [about | around | roughly | approx | like]',
  arriving:
    '[,] ($roughly <arrival> | in [about | around | like] <length> <soon>) [ish | or so | at the latest | sharp]',
  gadget: `[the | that] (<device> | (heating | heat | thermostat | thermostats | temperature | setback | aircon | ac | air conditioning | cooling) =climate
    | (light | lights) =lights | [held | device] call =any)`,
  moved: `(turn | switch | put) ($gadget $way | $way $gadget) | (lower | reduce | set back) $gadget =down | set $gadget back =down`,
  way: 'on =on | off =off | down =down',
  agreed: '(yes | ok | sure | go ahead [and]) [please] [, | .] [please]',
};

/** Before those of a pause, which also take "back at 6". */
export const arrivalFrames: Grammar['frames'][number] = [
  'expect',
  '$comer $homeward $arriving',
  // Someone who is back on another day is away until then.
  '$comer [due | coming | getting] back $arriving <soon>',
  '$kindly expect (me | us | <member>) [back | home] $arriving',
  '[my] eta [home] [is | :] ($arriving | <length> <soon>)',
  '[i am | we are] (on (my | our | the) way | heading | coming | driving | walking) (home | back) [[,] [be] [there] $arriving]',
  '[i | we | <member>] will not be (home | back) (until | before) <arrival> <soon>',
  '[i am | we are] not (home | back) (until | before) <arrival> <soon>',
  '([i | we | <member>] will not be | [i am | we are] not [coming]) (home | back) (at | by) <arrival> [after all] =minus',
  '$kindly (do not expect (me | us) [back | home] | (cancel | forget | clear) my (eta | home time)) =minus',
];

/** After all other requests, so that a chore or a reward of the same name comes first. */
export const callFrames: Grammar['frames'] = [
  [
    'confirm_call',
    '$kindly [$agreed] [i] (confirm | approve | allow | accept) $gadget',
    '(yes | ok | thumbsup | go ahead) (to | for | with) $gadget',
    '$gadget [, | :] ([$is] ($approved | confirmed) | yes)',
    '$agreed $moved',
    '$kindly $moved =unsure',
  ],
  [
    'decline_call',
    '[no [,]] $kindly [i] ($reject | refuse | cancel | drop) $gadget',
    '(no | thumbsdown) to $gadget',
    '$gadget ([, | :] [$is] $rejected | (, | :) no)',
    '[no [,]] $kindly (leave | keep) $gadget [on | off | alone | as (it is | they are | is)]',
    '[no [,]] $kindly do not ($moved | (touch | change) $gadget)',
  ],
];
