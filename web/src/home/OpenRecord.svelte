<!-- Lets the player pick a saved game's file, and has the server read it. -->
<script lang="ts">
  import { request } from "../api/request";
  import type { SavedGame } from "../api/schema";
  import { reported, toast } from "../controls/toasts.svelte";
  import Button from "../controls/Button.svelte";
  import { t } from "../text/wording";

  let { mostBytes, onread }: { mostBytes: number; onread: (saved: SavedGame) => void } = $props();
  let picker: HTMLInputElement;

  async function read() {
    const file = picker.files?.[0];
    if (!file) return;
    if (file.size > mostBytes) toast(t("server-body-too-large", { most: mostBytes }));
    else {
      const saved = await reported(request<SavedGame>("POST", "/files", { body: file }));
      if (saved) onread(saved);
    }
    // So that the same file, once mended, can be picked again.
    picker.value = "";
  }
</script>

<Button icon="open" onclick={() => picker.click()}>{t("page-open-record")}</Button>
<input type="file" hidden bind:this={picker} onchange={read} />
