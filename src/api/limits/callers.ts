import { hashSecret } from '../../managers/accounts/secrets.ts';
import type { Id } from '../../schema/basics.ts';
import { CALENDAR_PATH } from '../../schema/calendars.ts';
import { findCalendarLink } from '../../store/calendars.ts';
import type { Http, Services } from '../context.ts';
import { identify, identifyTablet } from '../sign-in.ts';
import { remembering } from './allowances.ts';

/** A sign-in, a token, a wall tablet or a calendar link. */
export interface Caller {
  id: Id;
  household: Id;
  member?: Id;
}

/** Whom to count a request against. It remembers and so lets nobody in: each route still checks the sign-in. */
export class Callers {
  readonly #services: Services;
  readonly #known = remembering<Caller>();

  constructor(services: Services) {
    this.#services = services;
  }

  /** Nobody for a made-up secret, which would otherwise bring a fresh allowance with each request. */
  async of(http: Http): Promise<Caller | undefined> {
    const { req } = http;
    const isFeed = req.path === CALENDAR_PATH;
    const shown = isFeed ? req.query('key') : (req.header('Authorization') ?? '') + (req.header('Cookie') ?? '');
    if (!shown) return undefined;
    const hash = hashSecret(shown);
    const known = this.#known.get(hash);
    if (known) return known;

    const found = isFeed ? await findCalendarLink(this.#services.households.store, hash) : await this.#signedIn(http);
    if (!found) return undefined;
    const member = ('member' in found && found.member) || undefined;
    const caller = { id: `${found.household} ${found.id}`, household: found.household, member };
    this.#known.set(hash, caller);
    return caller;
  }

  async #signedIn(http: Http): Promise<Caller | undefined> {
    const member = await identify(http, this.#services);
    const anyone = member.ok ? member : await identifyTablet(http, this.#services);
    return anyone.ok ? anyone.result : undefined;
  }
}
