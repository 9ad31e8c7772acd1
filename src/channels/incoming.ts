import type { Instant } from '../schema/basics.ts';
import type { ChatChannel } from '../schema/channels.ts';

/** Something that a person sent, in the same shape from either chat. */
export interface Incoming {
  channel: ChatChannel;
  /** The same whenever this message comes again. */
  id: string;
  /** Where an answer goes. Opaque: a WhatsApp sender may have no phone number. */
  address: string;
  /** A second name for the same sender, which outlasts a change of address. */
  alias?: string;
  /** Enough for a member to recognise the account by. */
  label: string;
  /** Set if it did not arrive at once. */
  sent_at?: Instant;
  content:
    | { type: 'text'; text: string }
    | { type: 'button'; button: string }
    /** A picture or a voice note; a tap whose button is no longer known; the sender blocking us. */
    | { type: 'unreadable' | 'lost_tap' | 'blocked' };
}
