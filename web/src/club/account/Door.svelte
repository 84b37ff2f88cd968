<!-- Signing in, or joining. -->
<script lang="ts">
  import { club } from "../../api/club.svelte";
  import Callout from "../../controls/Callout.svelte";
  import Choice from "../../controls/Choice.svelte";
  import { route } from "../../navigation/route.svelte";
  import { preferences } from "../../settings/preferences.svelte";
  import { t } from "../../text/wording";
  import Field from "../Field.svelte";
  import Form from "../Form.svelte";
  import Entrance from "./Entrance.svelte";
  import { enter, linked } from "./session";

  /** `onward`: leave this address for the club's first screen, or for the table that sent the guest here. */
  let { onward = false }: { onward?: boolean } = $props();

  const invitation = linked("invitation");
  const [table, invite] = [linked("table"), linked("invite")];
  const next = table
    ? `/t/${encodeURIComponent(table)}${invite ? `#invite=${encodeURIComponent(invite)}` : ""}`
    : "/club";
  let way = $state<"sign-in" | "join">(invitation || route.club?.[0] === "join" ? "join" : "sign-in");
  let name = $state(preferences.name);
  let password = $state("");
  const joining = $derived(way === "join");

  async function send() {
    const leaves = onward;
    await (joining
      ? enter("/members", { name, password, invitation })
      : enter("/sign-in", { name, password }));
    route.dropFragment();
    if (leaves) route.go(next);
  }
</script>

<Entrance title={club.info?.name ?? t("page-club-welcome")} text={t("page-club-why-join")}>
  <Choice
    legend={t("page-club")}
    bare
    options={["sign-in", "join"] as const}
    label={(option) => t(`page-club-way-${option}`)}
    bind:value={way}
  />
  {#if joining && club.info?.joining === "invited" && !invitation}
    <Callout>{t("page-club-by-invitation")}</Callout>
  {:else}
    {#key way}
      <Form action={t(`page-club-${way}`)} {send}>
        <Field label={t("page-club-name")} name="username" autocomplete="username" bind:value={name} />
        <Field
          label={t("page-club-password")}
          note={t(joining ? "page-club-password-rule" : "page-club-password-lost")}
          password
          name="password"
          autocomplete={joining ? "new-password" : "current-password"}
          bind:value={password}
        />
      </Form>
    {/key}
    <p class="note">{t("page-club-games-stay")}</p>
  {/if}
</Entrance>
