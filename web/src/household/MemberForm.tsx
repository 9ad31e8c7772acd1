import { UserMinus } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTranslations } from 'use-intl';
import type { MemberSettings, Role } from '../../../src/schema/settings.ts';
import { LONGEST_NAME } from '../../../src/schema/sizes.ts';
import type { MemberView } from '../../../src/schema/views.ts';
import { useHousehold } from '../api/household.ts';
import { OwnPhoto } from '../photos/OwnPhoto.tsx';
import { Face } from '../pictures/Face.tsx';
import { freshLooks, LooksPicker } from '../pictures/LooksPicker.tsx';
import { Button } from '../ui/Button.tsx';
import { Choice } from '../ui/Choice.tsx';
import { ConfirmSheet } from '../ui/ConfirmSheet.tsx';
import { TextField } from '../ui/Field.tsx';
import { Sheet, useSheets } from '../ui/Sheet.tsx';
import { Switch } from '../ui/Switch.tsx';
import { useToast } from '../ui/Toast.tsx';
import { useSheetAction } from '../ui/useSheetAction.ts';
import { Capacity } from './Capacity.tsx';

const ROLES: Role[] = ['member', 'approver', 'admin'];
const BLANK: MemberSettings = {
  name: '',
  role: 'member',
  colour: 'blue',
  picture: null,
  uses_points: true,
  capacity: 1,
  away: null,
};

/** Edits `member`, or without one adds a new member. */
export function MemberForm({ member }: { member?: MemberView }): ReactNode {
  const t = useTranslations();
  const { api, me, members, settings, isAdmin, usesPoints } = useHousehold();
  const { show } = useSheets();
  const toast = useToast();
  const action = useSheetAction();
  // Among adults everyone runs the household, but only an admin may give a role.
  const usualRole = !settings.approvals && isAdmin ? 'approver' : 'member';
  const [changes, setChanges] = useState<Partial<MemberSettings>>(() =>
    member ? {} : { ...freshLooks(members), role: usualRole },
  );
  const shown: MemberSettings = { ...BLANK, ...member, ...changes };
  const change = (more: Partial<MemberSettings>): void => setChanges({ ...changes, ...more });

  async function save(): Promise<void> {
    if (member) await api('edit_member', { ...changes, member: member.id });
    else await api('add_member', shown);
    toast(member ? t('toasts.saved') : t('toasts.added', { name: shown.name }));
  }

  function askToRemove({ id, name }: MemberView): void {
    show(
      <ConfirmSheet
        title={t('member.removeTitle', { name })}
        text={t('member.removeText')}
        confirm={t('member.removeConfirm')}
        onConfirm={() => api('remove_member', { member: id }).then(() => toast(t('toasts.removed', { name })))}
      />,
    );
  }

  const wording = settings.approvals ? 'roles' : 'rolesAmongAdults';
  return (
    <Sheet
      title={t(member ? 'member.edit' : 'household.addMember')}
      figure={<Face member={shown} />}
      error={action.error}
      onSubmit={() => action.run(save)}
      footer={
        <Button type="submit" tone="primary" aria-busy={action.busy}>
          {t('common.save')}
        </Button>
      }
    >
      <TextField
        required
        label={t('member.name')}
        maxLength={LONGEST_NAME}
        autoComplete="off"
        data-autofocus={member ? undefined : true}
        value={shown.name}
        onChange={(name) => change({ name })}
      />
      <LooksPicker value={shown} onChange={change} />
      <OwnPhoto onChange={(picture) => change({ picture })} />
      {settings.points && (
        <Switch
          label={t('member.plays')}
          hint={usesPoints() ? t('settings.pointsHint') : undefined}
          checked={shown.uses_points}
          onChange={(uses_points) => change({ uses_points })}
        />
      )}
      <Capacity value={shown.capacity} onChange={(capacity) => change({ capacity })} />
      {isAdmin && (
        <Choice
          label={t('member.role')}
          options={ROLES.map((value) => ({
            value,
            label: t(`${wording}.${value}`),
            hint: t(`${wording}.hints.${value}`),
          }))}
          value={shown.role}
          onChange={(role) => change({ role })}
        />
      )}
      {member && member.id !== me.id && (
        <Button tone="danger" icon={UserMinus} onClick={() => askToRemove(member)}>
          {t('member.remove')}
        </Button>
      )}
    </Sheet>
  );
}
