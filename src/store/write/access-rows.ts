import { LIMITS, nameKey } from '../../schema/basics.ts';
import type { Database } from '../tables.ts';
import { type AccessWrite, Conflict } from './change.ts';

const TABLES = { drop_links: 'links', drop_account: 'accounts', drop_identity: 'identities' } as const;

export async function writeAccess(db: Database, change: AccessWrite): Promise<unknown> {
  switch (change.write) {
    case 'add_link': {
      const { target, ...link } = change.link;
      const row = { ...link, household_id: target?.household ?? null, member_id: target?.member ?? null };
      return db.insertInto('links').values(row).execute();
    }
    case 'use_link': {
      const link = db.deleteFrom('links').where('secret_hash', '=', change.secret_hash);
      // An import hands its set-up link on to a member, after which it sets nothing up.
      const used = await (change.set_up ? link.where('household_id', 'is', null) : link).executeTakeFirst();
      if (used.numDeletedRows === 0n) throw new Conflict('link');
      return used;
    }
    case 'drop_set_up_links':
      return db.deleteFrom('links').where('household_id', 'is', null).execute();
    case 'drop_links':
    case 'drop_account':
    case 'drop_identity':
      return db
        .deleteFrom(TABLES[change.write])
        .where('household_id', '=', change.household)
        .where('member_id', '=', change.member)
        .execute();
    case 'set_identity': {
      const { household, member, ...identity } = change.identity;
      await writeAccess(db, { write: 'drop_identity', household, member });
      const added = await db
        .insertInto('identities')
        .values({ household_id: household, member_id: member, ...identity })
        .onConflict((conflict) => conflict.columns(['issuer', 'subject']).doNothing())
        .executeTakeFirst();
      if (added.numInsertedOrUpdatedRows === 0n) throw new Conflict('identity');
      return added;
    }
    case 'set_account': {
      const { household, account } = change;
      const { member, ...login } = account;
      await writeAccess(db, { write: 'drop_account', household, member });
      const added = await db
        .insertInto('accounts')
        .values({ household_id: household, member_id: member, ...login, username_key: nameKey(login.username) })
        .onConflict((conflict) => conflict.column('username_key').doNothing())
        .executeTakeFirst();
      if (added.numInsertedOrUpdatedRows === 0n) throw new Conflict('username');
      return added;
    }
    case 'add_credential': {
      const { household, member, chore, ...credential } = change.credential;
      if (credential.kind === 'session') {
        // Refusing would lock out someone who has only ever cleared their cookies, so the oldest make room.
        const newest = db
          .selectFrom('credentials')
          .select('id')
          .where('household_id', '=', household)
          .where('member_id', '=', member)
          .where('kind', '=', 'session')
          .orderBy('created_at', 'desc')
          .limit(LIMITS.signIns - 1);
        await db
          .deleteFrom('credentials')
          .where('household_id', '=', household)
          .where('member_id', '=', member)
          .where('kind', '=', 'session')
          .where('id', 'not in', newest)
          .execute();
      }
      return db
        .insertInto('credentials')
        .values({ ...credential, household_id: household, member_id: member, chore_id: chore })
        .execute();
    }
    case 'drop_credential':
      return db
        .deleteFrom('credentials')
        .where('household_id', '=', change.household)
        .where('id', '=', change.id)
        .execute();
    case 'drop_credentials': {
      let query = db
        .deleteFrom('credentials')
        .where('household_id', '=', change.household)
        .where('member_id', '=', change.member);
      if (change.kind) query = query.where('kind', '=', change.kind);
      if (change.except) query = query.where('id', '!=', change.except);
      return query.execute();
    }
  }
}
