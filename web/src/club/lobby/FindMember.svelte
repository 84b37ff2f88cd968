<!-- Opens a member's profile by name, since one who is away and unrated is in no list. -->
<script lang="ts">
  import { asMe } from "../../api/club.svelte";
  import type { Profile } from "../../api/schema";
  import Dialog from "../../controls/Dialog.svelte";
  import { route } from "../../navigation/route.svelte";
  import { t } from "../../text/wording";
  import Field from "../Field.svelte";
  import Form from "../Form.svelte";
  import { profilePath } from "../screens";

  let { onclose }: { onclose: () => void } = $props();
  let name = $state("");

  async function find() {
    const found = await asMe<Profile>("GET", `/members/${encodeURIComponent(name.trim())}`);
    route.go(profilePath(found.name));
  }
</script>

<Dialog title={t("page-lobby-find-member")} {onclose}>
  <Form action={t("page-lobby-open-profile")} send={find}>
    <Field label={t("page-club-name")} autocomplete="off" data-autofocus bind:value={name} />
  </Form>
</Dialog>
