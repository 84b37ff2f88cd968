import { beforeEach, expect, test, vi } from "vitest";
import { recall, remember } from "../browser/storage";
import { dropOfferedKey, mergedKey, offeredKey, ownerKey, receiveOwnerKey, switchOwnerKey } from "./keys";
import { request } from "./request";

vi.mock("./request");

const [ANA, BO, CY] = ["a", "b", "c"].map((letter) => letter.repeat(43));
const server = vi.mocked(request);
/** Each request so far: the key that gains seats, then the keys that it gains them from. */
const adoptions = () =>
  server.mock.calls.map(([, , options]) => [options!.token, ...(options!.body as { keys: string[] }).keys]);

beforeEach(() => {
  localStorage.clear();
  dropOfferedKey();
  server.mockReset().mockResolvedValue({ more: false });
  vi.stubGlobal("location", { hostname: "club.lan" });
});

test("a new browser makes one key and keeps it", async () => {
  const key = ownerKey();
  expect(key).toMatch(/^[\w-]{32,100}$/);
  expect(await mergedKey()).toBe(key);
  expect(adoptions()).toEqual([]);
});

test("the first key of a released list gains the seats of the rest, once", async () => {
  remember("keys", [ANA, BO, "not a key", CY]);
  expect(await Promise.all([mergedKey(), mergedKey()])).toEqual([ANA, ANA]);
  await mergedKey();
  expect(adoptions()).toEqual([[ANA, BO, CY]]);
  expect(recall("keys", [])).toEqual([]);
});

test("no key is forgotten until the server has passed on all of its seats", async () => {
  remember("keys", [ANA, BO]);
  server.mockResolvedValueOnce({ more: true }).mockRejectedValueOnce(new Error("cut"));
  await expect(mergedKey()).rejects.toThrow("cut");
  expect(recall("keys", [])).toContain(BO);
  await mergedKey();
  expect(adoptions()).toEqual(Array(3).fill([ANA, BO]));
});

test("on this device, the command's key takes over with the browser's seats", async () => {
  vi.stubGlobal("location", { hostname: "127.0.0.1" });
  remember("key", ANA);
  receiveOwnerKey(BO);
  expect(await mergedKey()).toBe(BO);
  expect(adoptions()).toEqual([[BO, ANA]]);
});

test("on a shared server, a link's key gets my seats only if I say so", async () => {
  remember("key", ANA);
  receiveOwnerKey(BO);
  expect([await mergedKey(), offeredKey()]).toEqual([ANA, BO]);
  expect(adoptions()).toEqual([[ANA, BO]]);
  switchOwnerKey(BO);
  expect(await mergedKey()).toBe(BO);
  expect(adoptions().at(-1)).toEqual([BO, ANA]);
});

test("a key that is switched to during a merge misses no seat", async () => {
  remember("keys", [ANA, BO]);
  const merging = mergedKey();
  switchOwnerKey(CY);
  expect(await merging).toBe(CY);
  expect(adoptions().at(-1)).toEqual([CY, ANA, BO]);
});
