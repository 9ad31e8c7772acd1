import { followsCalendar } from '../engines/chores/calendar-rota.ts';
import { contextOf } from '../engines/chores/draft.ts';
import { nextTurnOf } from '../engines/chores/rotation.ts';
import { picksByLoad } from '../engines/fair-shares/load.ts';
import type { Instant } from '../schema/basics.ts';
import type { Chore, Member } from '../schema/records.ts';
import type { ChoreSettings } from '../schema/settings.ts';
import type { BoardView, ChoreView } from '../schema/views.ts';
import { boardView, choreView } from './board.ts';
import { sayWhoAndWhen } from './summary.ts';
import type { Reader } from './wording.ts';

/** What an approval changes of a member, none of which a chore's view shows. */
const TALLIES: (keyof Member)[] = ['points', 'earned', 'completed', 'workload'];

function isAlike(a: Member, b: Member | undefined): boolean {
  if (a === b) return true;
  const keys = Object.keys({ ...a, ...b }) as (keyof Member)[];
  return keys.every((key) => a[key] === b?.[key] || TALLIES.includes(key));
}

/** A board, made from the one before it. Most commits change one chore, and the views of the others keep their identity. */
export class KeptBoard {
  readonly board: BoardView;
  readonly #reader: Reader;
  readonly #changesAt: Instant;
  readonly #views: WeakMap<Chore, ChoreView>;
  readonly #summaries: WeakMap<ChoreSettings, string>;

  constructor(reader: Reader, before?: KeptBoard) {
    const source = before && KeptBoard.#carriesOver(before, reader) ? before : undefined;
    this.#reader = reader;
    this.#views = source ? source.#views : new WeakMap();
    this.#summaries = source ? source.#summaries : new WeakMap();
    this.board = boardView(reader, (_, chore) => this.#viewOf(chore));
    this.#changesAt = Date.parse(this.board.changes_at);
  }

  /** Whether time alone has changed nothing of it by `now`. */
  lastsUntil(now: Instant): boolean {
    return this.#reader.now <= now && now < this.#changesAt;
  }

  static #carriesOver(before: KeptBoard, { household: { settings, members }, language, now }: Reader): boolean {
    const { household: then } = before.#reader;
    return (
      before.lastsUntil(now) &&
      language === before.#reader.language &&
      settings === then.settings &&
      members.length === then.members.length &&
      members.every((member, index) => isAlike(member, then.members[index]))
    );
  }

  #viewOf(chore: Chore): ChoreView {
    const known = this.#views.get(chore);
    if (known && !isRestless(chore)) return known;
    const view = known ? this.#withNextTurn(chore, known) : choreView(this.#reader, chore, this.#summaryOf(chore));
    this.#views.set(chore, view);
    return view;
  }

  #withNextTurn(chore: Chore, view: ChoreView): ChoreView {
    const next_turn = nextTurnOf({ chore, context: contextOf(this.#reader.household, this.#reader.now) });
    return next_turn === view.next_turn ? view : { ...view, next_turn };
  }

  #summaryOf({ settings }: Chore): string {
    const summary = this.#summaries.get(settings) ?? sayWhoAndWhen(this.#reader, settings);
    this.#summaries.set(settings, summary);
    return summary;
  }
}

/** Who is next can depend on every other chore, or on which of its dates have passed. */
function isRestless(chore: Chore): boolean {
  return picksByLoad(chore) || followsCalendar(chore.settings) || chore.overrides.length > 0;
}
