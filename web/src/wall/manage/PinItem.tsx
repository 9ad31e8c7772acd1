import { useQuery } from '@tanstack/react-query';
import { RectangleEllipsis } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTranslations } from 'use-intl';
import { PIN_DIGITS } from '../../../../src/schema/sizes.ts';
import type { MemberView } from '../../../../src/schema/views.ts';
import { useHousehold } from '../../api/household.ts';
import { Face } from '../../pictures/Face.tsx';
import { Button } from '../../ui/Button.tsx';
import { PasswordField } from '../../ui/Field.tsx';
import { MenuItem } from '../../ui/MenuItem.tsx';
import { Sheet, useSheets } from '../../ui/Sheet.tsx';
import { useToast } from '../../ui/Toast.tsx';
import { useSheetAction } from '../../ui/useSheetAction.ts';

/** A row of a member's sheet, for those who may set their PIN. */
export function PinItem({ member }: { member: MemberView }): ReactNode {
  const t = useTranslations('wall.setPin');
  const { api, settings, me, isAdmin, isApprover } = useHousehold();
  const { show } = useSheets();
  const maySet = member.id === me.id || (member.role === 'member' ? isApprover : isAdmin);
  const pins = useQuery({ queryKey: [settings.id, 'pins'], queryFn: () => api('list_pins', {}), enabled: maySet });
  if (!maySet) return null;
  const isSet = pins.data?.some((pin) => pin.member === member.id) ?? false;
  return (
    <MenuItem
      icon={RectangleEllipsis}
      label={t('title')}
      hint={t(isSet ? 'isSet' : 'notSet')}
      onClick={() => show(<PinSheet member={member} isSet={isSet} />)}
    />
  );
}

function PinSheet({ member, isSet }: { member: MemberView; isSet: boolean }): ReactNode {
  const t = useTranslations('wall.setPin');
  const common = useTranslations('common');
  const { api } = useHousehold();
  const toast = useToast();
  const action = useSheetAction();
  const [pin, setPin] = useState('');
  const save = (): Promise<void> => api('set_pin', { member: member.id, pin }).then(() => toast(t('saved')));
  const remove = (): Promise<void> => api('remove_pin', { member: member.id }).then(() => toast(t('removed')));
  return (
    <Sheet
      title={t('title')}
      subtitle={member.name}
      figure={<Face member={member} />}
      error={action.error}
      onSubmit={() => action.run(save)}
      footer={
        <div className="pair">
          {isSet && <Button onClick={() => action.run(remove)}>{t('remove')}</Button>}
          <Button type="submit" tone="primary" aria-busy={action.busy}>
            {common('save')}
          </Button>
        </div>
      }
    >
      <p className="soft">{t(member.role === 'member' ? 'forMember' : 'forApprover')}</p>
      <PasswordField
        data-autofocus
        label={t('label')}
        hint={t('hint', PIN_DIGITS)}
        inputMode="numeric"
        autoComplete="off"
        maxLength={PIN_DIGITS.most}
        value={pin}
        onChange={setPin}
      />
    </Sheet>
  );
}
