import { expect, it } from 'vitest';
import { Boards } from '../../src/api/boards.ts';
import { languageIn } from '../../src/locales/translate.ts';
import { BoardView } from '../../src/schema/views.ts';
import { boardView } from '../../src/views/board.ts';
import { live } from '../soak/life.ts';

const SEEDS = Array.from({ length: Number(process.env.PITCHIN_TEST_BOARD_RUNS ?? 3) }, (_, index) => index + 1);

it.each(SEEDS)(
  'a board that is kept equals one made from nothing, through the life of seed %i',
  async (seed) => {
    const boards = new Boards();
    let compared = 0;
    const life = await live(seed, 0.3, {
      async afterStep(player) {
        if (!player.stage.running) return;
        const { household, now } = await player.read();
        const viewer = household.members[compared++ % 2]?.id;
        const reader = { household, now, viewer, language: languageIn(household, viewer) };
        // A copy shares no identity, so nothing that is remembered applies to it.
        const fresh = BoardView.parse(boardView({ ...reader, household: structuredClone(household) }));
        expect(JSON.parse(Buffer.from(boards.of(reader).bytes).toString())).toEqual(fresh);
      },
    });
    expect(life.breach).toBeUndefined();
    expect(compared).toBeGreaterThan(20);
  },
  60_000,
);
