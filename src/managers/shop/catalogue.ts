import { changedKeys, withChanges } from '../../engines/household/lookup.ts';
import { validReward, withoutReward, withPreset, withReward } from '../../engines/points/catalogue.ts';
import { release } from '../../engines/points/requests.ts';
import { aboutReward, findPreset, requestsFor } from '../../engines/points/shop.ts';
import { LIMITS } from '../../schema/basics.ts';
import type { Receipt } from '../../schema/commands.ts';
import { limitReached } from '../../schema/limits.ts';
import { type Answer, accept, refuse } from '../../schema/refusals.ts';
import { type Preset, REWARD_DEFAULTS, type RewardSettings } from '../../schema/shop.ts';
import type { SignalOf } from '../../schema/signals.ts';
import { type Handlers, whilePointsOn } from '../work/manager.ts';
import type { UnitOfWork } from '../work/unit-of-work.ts';
import { record, releaseUnmeetable, withRewardNamed } from './steps.ts';

function aboutPreset({ id, name, kind }: Preset): Omit<SignalOf<'preset_added'>, 'type'> {
  return { preset: id, preset_name: name, kind };
}

function withPresetNamed(work: UnitOfWork, ref: string, act: (preset: Preset) => Answer<Receipt>): Answer<Receipt> {
  const preset = findPreset(work.household, ref);
  return preset ? act(preset) : refuse({ code: 'unknown_preset', name: ref });
}

export const catalogueCommands: Handlers<`${'add' | 'edit' | 'remove'}_${'reward' | 'preset'}`> = {
  add_reward: whilePointsOn<'add_reward'>((work, { name, cost, ...rest }) => {
    const { household } = work;
    if (household.shop.rewards.length >= LIMITS.rewards) return refuse(limitReached('rewards'));
    const settings = withChanges<RewardSettings>({ name, cost, ...REWARD_DEFAULTS }, rest);
    const reward = validReward(household, { id: work.newId(), settings });
    if (!reward.ok) return reward;
    work.change({ shop: withReward(household.shop, reward.result) });
    work.emit({ type: 'reward_added', ...aboutReward(reward.result) });
    return accept({ reward: reward.result.id });
  }),
  edit_reward: whilePointsOn<'edit_reward'>((work, { reward: ref, ...changes }) =>
    withRewardNamed(work, ref, ({ id, settings: before }) => {
      const reward = validReward(work.household, { id, settings: withChanges(before, changes) });
      if (!reward.ok) return reward;
      const changed = changedKeys(before, reward.result.settings);
      if (changed.length > 0) {
        work.change({ shop: withReward(work.household.shop, reward.result) });
        work.emit({ type: 'reward_edited', ...aboutReward(reward.result), changed });
        releaseUnmeetable(work);
      }
      return accept({ reward: id });
    }),
  ),
  remove_reward: whilePointsOn<'remove_reward'>((work, args) =>
    withRewardNamed(work, args.reward, (reward) => {
      const requests = requestsFor(work.household.shop, reward.id);
      work.change({ shop: withoutReward(work.household.shop, reward.id) });
      work.emit({ type: 'reward_removed', ...aboutReward(reward) });
      for (const request of requests) record(work, release(reward, request, 'removed'));
      return accept({ reward: reward.id });
    }),
  ),

  add_preset: whilePointsOn<'add_preset'>((work, { kind, name, points, picture = null }) => {
    const { shop } = work.household;
    if (shop.presets.length >= LIMITS.presets) return refuse(limitReached('presets'));
    const preset = { id: work.newId(), kind, name, points, picture };
    const added = withPreset(shop, preset);
    if (!added.ok) return added;
    work.change({ shop: added.result });
    work.emit({ type: 'preset_added', ...aboutPreset(preset) });
    return accept({ preset: preset.id });
  }),
  edit_preset: whilePointsOn<'edit_preset'>((work, { preset: ref, ...changes }) =>
    withPresetNamed(work, ref, (before) => {
      const preset = withChanges<Preset>(before, changes);
      const edited = withPreset(work.household.shop, preset);
      if (!edited.ok) return edited;
      const changed = changedKeys(before, preset);
      if (changed.length > 0) {
        work.change({ shop: edited.result });
        work.emit({ type: 'preset_edited', ...aboutPreset(preset), changed });
      }
      return accept({ preset: preset.id });
    }),
  ),
  remove_preset: whilePointsOn<'remove_preset'>((work, args) =>
    withPresetNamed(work, args.preset, (preset) => {
      const { shop } = work.household;
      work.change({ shop: { ...shop, presets: shop.presets.filter(({ id }) => id !== preset.id) } });
      work.emit({ type: 'preset_removed', ...aboutPreset(preset) });
      return accept({ preset: preset.id });
    }),
  ),
};
