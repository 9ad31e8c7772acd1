import { Camera, Check, Image } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTranslations } from 'use-intl';
import type { ChoreView, ShareView } from '../../../src/schema/views.ts';
import { useHousehold } from '../api/household.ts';
import { ChoreTile } from '../pictures/ChoreTile.tsx';
import { useShareCommands } from '../today/useShareCommands.ts';
import { Button } from '../ui/Button.tsx';
import { Sheet } from '../ui/Sheet.tsx';
import { useSheetAction } from '../ui/useSheetAction.ts';
import { choosePhoto, shrink } from './camera.ts';
import { keepUnsentPhoto, unsentPhoto } from './unsent.ts';
import './photos.css';

/** Ticks off a chore that takes a photo. */
export function ProofSheet({ chore, share }: { chore: ChoreView; share: ShareView }): ReactNode {
  const t = useTranslations('photos');
  const { me } = useHousehold();
  const commands = useShareCommands();
  const action = useSheetAction();
  const key = [me.id, chore.id, share.member, share.round].join('.');
  const [shot, setShot] = useState(() => unsentPhoto(key));
  const [trouble, setTrouble] = useState<string>();

  async function take(file: File): Promise<void> {
    const taken = await shrink(file);
    setTrouble(taken ? undefined : t('unreadable'));
    if (!taken) return;
    keepUnsentPhoto(key, taken);
    setShot(taken);
  }

  async function send(): Promise<void> {
    setTrouble(undefined);
    await commands.finish(share, shot);
    keepUnsentPhoto(key, undefined);
  }

  const canSend = shot !== undefined || chore.photo_proof !== 'required';
  return (
    <Sheet
      title={chore.name}
      figure={<ChoreTile chore={chore} />}
      subtitle={t(chore.photo_proof === 'required' ? 'required' : 'optional')}
      error={trouble ?? action.error}
      footer={
        canSend && (
          <Button tone={shot ? 'done' : 'quiet'} icon={Check} aria-busy={action.busy} onClick={() => action.run(send)}>
            {t(shot ? 'send' : 'without')}
          </Button>
        )
      }
    >
      {shot && <img className="proof-preview" src={shot} alt={t('yours')} />}
      <div className="proof-sources">
        <Button tone={shot ? 'quiet' : 'primary'} icon={Camera} onClick={() => choosePhoto('camera', take)}>
          {t(shot ? 'retake' : 'take')}
        </Button>
        <Button icon={Image} onClick={() => choosePhoto('files', take)}>
          {t('choose')}
        </Button>
      </div>
    </Sheet>
  );
}
