import { beforeEach, expect, test, vi } from "vitest";
import { recall, remember } from "../browser/storage";
import {
  dropOfferedKey,
  forgetSignIn,
  IN_COOKIE,
  mergedKey,
  offeredKey,
  receiveOwnerKey,
  switchOwnerKey,
} from "./keys";
import { request } from "./request";

vi.mock("./request", () => ({ request: vi.fn(), keyRefusals: new EventTarget() }));

const [ANA, BO, CY] = ["a", "b", "c"].map((letter) => letter.repeat(43));

let cookie: string | null;
let takesCookies: boolean;
/** Each request so far: the key that gains seats, then the keys that it gains them from. */
let adoptions: string[][];
const adopted = vi.fn<() => { more: boolean }>();

function serve(path: string, token: string, body: { key: string; replace: boolean; keys: string[] }) {
  if (path === "/keys/adopt") {
    const [taker, ...givers] = [token, ...body.keys].map((key) => (key === IN_COOKIE ? cookie! : key));
    adoptions.push([taker, ...givers.filter((key) => key !== taker)]);
    return adopted();
  }
  const came = !cookie ? "none" : cookie === body.key ? "same" : "other";
  if (takesCookies && (!cookie || body.replace)) cookie = body.key;
  return { came, ended: false, member: null };
}

beforeEach(() => {
  localStorage.clear();
  dropOfferedKey();
  forgetSignIn();
  [cookie, takesCookies, adoptions] = [null, true, []];
  adopted.mockReset().mockReturnValue({ more: false });
  vi.mocked(request).mockImplementation(async (_, path, options) =>
    serve(path, options!.token!, options!.body as never),
  );
  vi.stubGlobal("location", { hostname: "club.lan" });
});

test("a new browser gets one key, which only its cookie holds", async () => {
  expect(await mergedKey()).toBe(IN_COOKIE);
  const key = cookie;
  expect(key).toMatch(/^[\w-]{32,100}$/);
  forgetSignIn();
  await mergedKey();
  expect([cookie, recall("key", ""), adoptions]).toEqual([key, "", []]);
});

test("the released key moves from storage into the cookie", async () => {
  remember("key", ANA);
  expect([await mergedKey(), cookie, recall("key", "")]).toEqual([IN_COOKIE, ANA, ""]);
});

test("where cookies fail, the key stays in storage", async () => {
  takesCookies = false;
  const key = await mergedKey();
  forgetSignIn();
  expect([await mergedKey(), recall("key", "")]).toEqual([key, key]);
  expect(key).not.toBe(IN_COOKIE);
});

test("the first key of a released list gains the seats of the rest, once", async () => {
  remember("keys", [ANA, BO, "not a key", CY]);
  await Promise.all([mergedKey(), mergedKey()]);
  await mergedKey();
  expect([cookie, adoptions, recall("keys", [])]).toEqual([ANA, [[ANA, BO, CY]], []]);
});

test("no key is forgotten until the server has passed on all of its seats", async () => {
  cookie = ANA;
  switchOwnerKey(BO);
  adopted.mockReturnValueOnce({ more: true }).mockImplementationOnce(() => {
    throw new Error("cut");
  });
  await expect(mergedKey()).rejects.toThrow("cut");
  expect([cookie, recall("key", "")]).toEqual([ANA, BO]);
  await mergedKey();
  expect([cookie, adoptions]).toEqual([BO, Array(3).fill([BO, ANA])]);
});

test("on this device, the command's key takes over with the browser's seats", async () => {
  vi.stubGlobal("location", { hostname: "127.0.0.1" });
  remember("key", ANA);
  receiveOwnerKey(BO);
  await mergedKey();
  expect([cookie, adoptions]).toEqual([BO, [[BO, ANA]]]);
});

test.each(["cookie", "key", "keys"])(
  "a link's key gets the seats of my %s only if I say so",
  async (mine) => {
    if (mine === "cookie") cookie = ANA;
    else remember(mine, mine === "key" ? ANA : [ANA]);
    receiveOwnerKey(BO);
    await mergedKey();
    expect([cookie, offeredKey(), adoptions]).toEqual([ANA, BO, [[ANA, BO]]]);
    switchOwnerKey(BO);
    await mergedKey();
    expect([cookie, adoptions.at(-1)]).toEqual([BO, [BO, ANA]]);
  },
);

test("a browser with no key takes a link's", async () => {
  receiveOwnerKey(BO);
  await mergedKey();
  expect([cookie, offeredKey()]).toEqual([BO, null]);
});

test("a key that is switched to during a merge misses no seat", async () => {
  remember("keys", [ANA, BO]);
  const merging = mergedKey();
  switchOwnerKey(CY);
  await merging;
  expect([cookie, adoptions.at(-1)]).toEqual([CY, [CY, ANA, BO]]);
});
