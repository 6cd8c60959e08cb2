package dev.gavel.site.account.web;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The browser and system that a User-Agent header names, where they are well-known ones. */
record BrowserDescription(
        @Nullable String browser, @Nullable String system) {
    // Each also claims to be those after it.
    private static final List<Map.Entry<String, String>> BROWSERS = List.of(
            Map.entry("Edg", "Edge"),
            Map.entry("OPR/", "Opera"),
            Map.entry("YaBrowser/", "Yandex Browser"),
            Map.entry("SamsungBrowser/", "Samsung Internet"),
            Map.entry("MicroMessenger/", "WeChat"),
            Map.entry("QQBrowser/", "QQ Browser"),
            Map.entry("Firefox/", "Firefox"),
            Map.entry("FxiOS/", "Firefox"),
            Map.entry("CriOS/", "Chrome"),
            Map.entry("Chrome/", "Chrome"),
            Map.entry("Safari/", "Safari"),
            Map.entry("curl/", "curl"));
    private static final List<Map.Entry<String, String>> SYSTEMS = List.of(
            Map.entry("iPhone", "iPhone"),
            Map.entry("iPad", "iPad"),
            Map.entry("Android", "Android"),
            Map.entry("CrOS", "ChromeOS"),
            Map.entry("Windows", "Windows"),
            Map.entry("Macintosh", "macOS"),
            Map.entry("Linux", "Linux"));

    static BrowserDescription of(@Nullable String userAgent) {
        String text = Objects.requireNonNullElse(userAgent, "");
        return new BrowserDescription(firstNamed(BROWSERS, text), firstNamed(SYSTEMS, text));
    }

    boolean isHandheld() {
        return "iPhone".equals(system) || "iPad".equals(system) || "Android".equals(system);
    }

    private static @Nullable String firstNamed(List<Map.Entry<String, String>> names, String userAgent) {
        return names.stream()
                .filter(name -> userAgent.contains(name.getKey()))
                .map(Map.Entry::getValue)
                .findFirst()
                .orElse(null);
    }
}
