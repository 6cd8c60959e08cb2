package dev.gavel.site.platform.translation;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.http.CacheControl;
import org.springframework.http.HttpHeaders;
import org.springframework.http.MediaType;
import org.springframework.util.DigestUtils;
import org.springframework.web.servlet.function.RouterFunction;
import org.springframework.web.servlet.function.RouterFunctions;
import org.springframework.web.servlet.function.ServerResponse;
import tools.jackson.databind.json.JsonMapper;

/** Serves the texts that scripts show, as one more script among the assets. */
@Configuration(proxyBeanMethods = false)
class ScriptTexts {
    static final String PREFIX = "script.";

    private record Script(String source, String hash) {
        static Script of(PageLanguage language) {
            Map<String, String> texts = language.patterns().subMap(PREFIX, PREFIX + Character.MAX_VALUE);
            String source = "export default " + JsonMapper.shared().writeValueAsString(texts) + ";\n";
            return new Script(source, DigestUtils.md5DigestAsHex(source.getBytes(UTF_8)));
        }
    }

    private final Map<PageLanguage, Script> scripts = new ConcurrentHashMap<>();

    @Bean
    RouterFunction<ServerResponse> scriptTextsRoute() {
        return RouterFunctions.route()
                .GET("/js/message-texts.js", _ -> {
                    Script script = Objects.requireNonNull(scripts.computeIfAbsent(Messages.language(), Script::of));
                    return ServerResponse.ok()
                            .contentType(new MediaType("text", "javascript", UTF_8))
                            .cacheControl(CacheControl.noCache().cachePrivate())
                            .varyBy(HttpHeaders.ACCEPT_LANGUAGE, HttpHeaders.COOKIE)
                            .eTag(script.hash())
                            .body(script.source());
                })
                .build();
    }
}
