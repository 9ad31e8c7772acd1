import exifr from 'exifr';
import { describe, expect, it } from 'vitest';
import { jpeg, jpegSegment, looksOf, png, TELLTALE, webp } from '../support/images.ts';
import { withPhotoWorker } from '../support/photos.ts';
import { testServer } from '../support/server.ts';
import { withWall } from '../support/wall.ts';

const built = withPhotoWorker();
const EVERYTHING = { tiff: true, xmp: true, icc: true, iptc: true, jfif: false, ihdr: false };

async function uploading() {
  const server = await testServer({ built });
  const home = await server.household();
  const upload = async (file: Uint8Array) => (await home.ana.post('photos', file)).body;
  async function kept(file: Uint8Array) {
    const answer = await upload(file);
    expect(answer.code).toBeUndefined();
    const read = async (size: string) =>
      Buffer.from(await (await home.pat.open('GET', `photos/${answer.id}?size=${size}`)).arrayBuffer());
    return { full: await read('full'), small: await read('small') };
  }
  return { server, home, upload, kept };
}

describe('what is kept of an upload', () => {
  it('is two smaller JPEGs, upright, with no location or other metadata', async () => {
    const { kept } = await uploading();
    const file = await jpeg(2000, 1500, 6);
    expect(await exifr.parse(file, EVERYTHING)).toMatchObject({
      latitude: 52.5,
      longitude: 13.25,
      Make: TELLTALE,
      CreatorTool: TELLTALE,
    });
    const { full, small } = await kept(file);
    expect(await looksOf(full)).toBe('960x1280 blue red black green');
    expect(await looksOf(small)).toBe('360x480 blue red black green');
    for (const print of [full, small]) {
      expect(await exifr.parse(print, EVERYTHING)).toBeUndefined();
      expect(print.includes(TELLTALE)).toBe(false);
    }
  });

  it('follows all eight orientations, and never grows', async () => {
    const { kept } = await uploading();
    const looks = [];
    for (let turn = 1; turn <= 8; turn += 1) looks.push(await looksOf((await kept(await jpeg(64, 32, turn))).full));
    expect(looks).toEqual([
      '64x32 red green blue black',
      '64x32 green red black blue',
      '64x32 black blue green red',
      '64x32 blue black red green',
      '32x64 red blue green black',
      '32x64 blue red black green',
      '32x64 black green blue red',
      '32x64 green black red blue',
    ]);
  });

  it('is the same from a progressive JPEG, a WebP and a PNG, whose transparency becomes white', async () => {
    const { kept } = await uploading();
    expect(await exifr.gps(png())).toEqual({ latitude: 52.5, longitude: 13.25 });
    for (const [file, last] of [
      [await jpeg(64, 32, 6, true), 'black'],
      [await webp(64, 32, 6), 'black'],
      [png(64, 32, 6), 'white'],
    ] as const) {
      const { full } = await kept(file);
      expect(await looksOf(full)).toBe(`32x64 blue red ${last} green`);
      expect([await exifr.parse(full, EVERYTHING), full.includes(TELLTALE)]).toEqual([undefined, false]);
    }
  });
});

describe('what is refused', () => {
  const frame = (side: number) =>
    jpegSegment(0xc0, Buffer.from([8, side >> 8, side, side >> 8, side, 3, 1, 0x22, 0, 2, 0x11, 1, 3, 0x11, 1]));

  it('names the cause, stores nothing, and leaves the server able to go on', async () => {
    const { server, upload } = await uploading();
    const [whole, progressive] = [await jpeg(640, 480), await jpeg(640, 480, 1, true)];
    const files = {
      empty: Buffer.alloc(0),
      drawing: Buffer.from('<svg xmlns="http://www.w3.org/2000/svg"/>'),
      heic: Buffer.from('\0\0\0\x18ftypheic\0\0\0\0mif1heic'),
      headerOnly: whole.subarray(0, 100),
      cutShort: whole.subarray(0, -200),
      progressiveCutShort: progressive.subarray(0, -200),
      pngCutShort: png().subarray(0, -40),
      webpCutShort: (await webp()).subarray(0, 70),
      noPixels: png(2, 2, 1, [0, 0]),
      heavy: Buffer.concat([whole, Buffer.alloc(15_000_000)]),
    };
    const codes: Record<string, string> = {};
    for (const [name, file] of Object.entries(files)) codes[name] = (await upload(file)).code;
    expect(codes).toEqual({
      empty: 'not_a_photo',
      drawing: 'not_a_photo',
      heic: 'photo_is_heic',
      headerOnly: 'photo_damaged',
      cutShort: 'photo_damaged',
      progressiveCutShort: 'photo_damaged',
      pngCutShort: 'photo_damaged',
      webpCutShort: 'photo_damaged',
      noPixels: 'photo_damaged',
      heavy: 'photo_too_large',
    });
    expect(await server.store.db.selectFrom('photos').select('id').execute()).toEqual([]);
    expect([(await upload(whole)).width, server.logged]).toEqual([640, []]);
  });

  it('goes by the size that the decoder would use, wherever a header stands', async () => {
    const { upload } = await uploading();
    const small = await jpeg();
    const at = small.indexOf(frame(0).subarray(0, 5));
    const [before, after] = [small.subarray(2, at), small.subarray(at + frame(0).length)];
    const start = small.subarray(0, 2);
    for (const file of [
      png(2, 2, 1, [50_000, 50_000]),
      Buffer.concat([start, before, frame(20_000), after]),
      // A small frame that is only a comment's text, or that comes too late, must not stand for the large one.
      Buffer.concat([start, jpegSegment(0xfe, frame(16)), before, frame(20_000), after]),
      Buffer.concat([start, frame(20_000), before, after, frame(16), frame(16)]),
    ]) {
      expect((await upload(file)).detail).toBe('The photo has more than 25 megapixels. Send a smaller one.');
    }
  });

  it('takes four uploads of a household at a time, and another household’s besides', async () => {
    const { server, upload } = await uploading();
    const [file, other] = [await jpeg(), await server.household()];
    const ours = Array.from({ length: 5 }, () => upload(file));
    expect((await other.ana.post('photos', file)).body.width).toBe(64);
    expect((await Promise.all(ours)).flatMap(({ code }) => code ?? [])).toEqual(['photos_busy']);
    expect((await upload(file)).width).toBe(64);
  });
});

it('takes an upload from a member, a token that may write and the wall, and from nobody else', async () => {
  const { server, home, tablet, setPin } = await withWall(undefined, { built });
  const file = await jpeg();
  await setPin('Ben');
  const path = `/api/v1/households/${home.id}/photos`;
  const tried = [
    await (await home.token({ member: 'Ana', scope: 'full' })).post(path, file),
    await tablet.send('POST', '/api/v1/wall/members/Ana/photos', file),
    await tablet.send('POST', '/api/v1/wall/members/Ben/photos', file),
    await tablet.send('POST', '/api/v1/wall/members/Pat/photos', file),
    await tablet.send('POST', path, file),
    await (await home.token({ member: 'Ana', scope: 'read_only' })).post(path, file),
    await server.client().post(path, file),
    await (await server.household()).sam.post(path, file),
  ];
  expect(tried.map(({ body }) => body.code ?? 'kept')).toEqual([
    ...['kept', 'kept', 'pin_needed', 'pin_needed'],
    ...['not_signed_in', 'token_too_narrow', 'not_signed_in', 'not_found'],
  ]);
});
