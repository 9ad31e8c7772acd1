import type { Grammar } from '../../../engines/chat/vocabulary.ts';
import { claimFrames, claimMacros } from './claims.ts';
import { arrivalFrames, callFrames, homeMacros } from './home.ts';
import { pointEnquiryFrames, pointMacros, pointRequestFrames } from './points.ts';
import { idioms, remarkFrames, remarkMacros } from './remarks.ts';
import { requestFrames, requestMacros } from './requests.ts';

export const grammar: Grammar = {
  macros: {
    is: 'is|are|s',
    for: 'for|4',
    things: '<thing> {(,|and|, and) <thing>}',
    it: 'it|them|that|this|those|that one|this one',
    elder: 'mum|mom|mummy|mommy|mama|dad|daddy|papa|<approver>',
    // A request put as a question is still a request.
    kindly: '[(can|could|would|will) you =polite [please] | please | go ahead and | you can | i (want|would like) to]',
    ...claimMacros,
    ...requestMacros,
    ...pointMacros,
    ...homeMacros,
    ...remarkMacros,
  },
  frames: [
    idioms,
    claimFrames,
    arrivalFrames,
    ...requestFrames,
    ...pointRequestFrames,
    ...callFrames,
    ...pointEnquiryFrames,
    ...remarkFrames,
  ],
  and: 'and, then',
  but: 'but',
  self: 'i',
  asking: 'can, could, may, what, when, is, are, do, how, will, where, any, anything',
  jokes:
    'kidding, sarcasm, joke, lie, lied, lying, pretend, pretending, imagine, dreamt, dreamed, dream, dreaming, fake, hypothetically',
  conditions:
    'if, unless, when, once, provided, assuming, suppose, supposing, only, except, after, whenever, until, apart',
  hedges: `if, unless, maybe, perhaps, probably, possibly, might, apparently, supposedly, allegedly, reckon, reckons, think,
    thinks, thought, guess, hope, hopefully, wish, said, says, say, told, tell, tells, heard, claims, claimed, asked, wrote,
    texted, according, suppose, wonder, wondering, whether, later, tomorrow, eventually, someday, example, type, typed,
    wants, begs, meant, planning, plan, remind, would, yet, wait`,
  doubts: `not, no, never, nothing, none, half, halfway, some, most, mostly, part, partly, almost, nearly, still, yet, rest,
    except, yesterday, last, ago, monday, tuesday, wednesday, thursday, friday, saturday, sunday, week, next, will, do,
    doing, did, done, finish, start, mum, mom, dad, brother, sister, gran, grandma, someone, somebody, who, by, him, her,
    them, else, wrong, mistake, untrue, false, supposed, need, needs, should, first, before, once, when, after, wait, idea,
    goal, aim, try, trying, game, thumbsdown, percent, cleaner, neighbour, neighbor, robot, deal, rule, rules, order, orders, want,
    wants, expect, must, or, only, asking, telling, begging, serious, warning, test, missing, true, turn, gone, dead, broken, soaking, dirty, unwashed, undone,
    unfinished, kind, sort, sorta, kinda, barely, hardly, usually, always, house, myth, fantasy, soon, more, left, remaining,
    helped, missed, skipped, stopped, too, blocked, fixed, repaired, leak, leaking`,
  ordinals: [
    '1, first, 1st, one, former, top',
    '2, second, 2nd, two, latter',
    '3, third, 3rd, three',
    '4, fourth, 4th, four',
    '5, fifth, 5th, five',
    '6, sixth, 6th, six',
    '7, seventh, 7th, seven',
    '8, eighth, 8th, eight',
  ],
  keywords: {
    points: 'points, score, balance',
    shop: 'rewards, afford, redeem',
    goals: 'goals, rank, badges',
    allowance: 'takeovers',
    due: 'due, overdue, chores, todo',
    help: 'help, commands',
  },
};
