import type { Id, Instant } from '../schema/basics.ts';

export interface PhotoTables {
  photos: {
    household_id: Id;
    id: Id;
    member_id: Id;
    created_at: Instant;
    proof_at: Instant | null;
    bytes: number;
    small_jpeg: Uint8Array;
    full_jpeg: Uint8Array;
  };
}

// SQLite keeps a blob as it is under any type's name. The images come last, so that it can list rows without reading them.
export const PHOTO_MIGRATION: string[] = [
  `create table if not exists photos (
    household_id text not null, id text not null, member_id text not null, created_at bigint not null,
    proof_at bigint, bytes bigint not null, small_jpeg bytea not null, full_jpeg bytea not null,
    primary key (household_id, id))`,
];
