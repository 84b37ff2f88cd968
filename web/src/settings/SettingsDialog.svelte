<!-- Language, theme, speed, sounds and notifications. -->
<script lang="ts">
  import Choice from "../controls/Choice.svelte";
  import Dialog from "../controls/Dialog.svelte";
  import Switch from "../controls/Switch.svelte";
  import { t } from "../text/wording";
  import LanguageSwitch from "./LanguageSwitch.svelte";
  import NoticesSwitch from "./NoticesSwitch.svelte";
  import { prefer, preferences } from "./preferences.svelte";
  import { sound, wakeSound } from "./sounds";

  let { onclose }: { onclose: () => void } = $props();

  function setSounds(sounds: boolean) {
    prefer({ sounds });
    wakeSound();
    sound("turn");
  }
</script>

<Dialog title={t("page-settings")} {onclose}>
  <div class="stack">
    <LanguageSwitch />
    <Choice
      legend={t("page-theme")}
      options={["auto", "light", "dark"] as const}
      label={(theme) => t(`page-theme-${theme}`)}
      bind:value={() => preferences.theme, (theme) => prefer({ theme })}
    />
    <Choice
      legend={t("page-speed")}
      options={["slow", "normal", "fast", "instant"] as const}
      label={(speed) => t(`page-speed-${speed}`)}
      bind:value={() => preferences.speed, (speed) => prefer({ speed })}
    />
    <Switch label={t("page-sounds")} bind:checked={() => preferences.sounds, setSounds} />
    <NoticesSwitch />
    <p class="note">{t("page-keys")}</p>
  </div>
</Dialog>
