package dev.gavel.site.platform.admission;

import dev.gavel.site.platform.translation.PageLanguage;
import dev.gavel.site.platform.translation.PageLanguages;
import dev.gavel.site.platform.web.CurrentAddress;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ThreadLocalRandom;
import java.util.stream.Stream;
import org.apache.commons.lang3.ArrayUtils;
import org.apache.tomcat.util.http.InvalidParameterException;
import org.apache.tomcat.util.http.Parameters;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpStatus;
import org.springframework.http.MediaType;
import org.springframework.stereotype.Component;
import org.springframework.util.StringUtils;
import org.thymeleaf.ITemplateEngine;
import org.thymeleaf.context.Context;
import tools.jackson.databind.json.JsonMapper;

/**
 * A 503 with {@code Retry-After}, made without the database. For a browser it is a page that repeats the request by
 * itself, with all that was typed into a form.
 */
@Component
public class BusyReply {
    private static final String POLICY =
            "default-src 'self'; img-src 'self' data:; form-action 'self'; frame-ancestors 'none'";

    record Field(String name, String value) {}

    private final ITemplateEngine templates;
    private final PageLanguages languages;

    BusyReply(ITemplateEngine templates, PageLanguages languages) {
        this.languages = languages;
        this.templates = templates;
    }

    public void send(HttpServletRequest request, HttpServletResponse response) throws IOException {
        // Each is told another time, or they would all come back at once.
        int seconds = ThreadLocalRandom.current().nextInt(2, 7);
        response.setStatus(HttpStatus.SERVICE_UNAVAILABLE.value());
        response.setIntHeader(HttpHeaders.RETRY_AFTER, seconds);
        response.setHeader(HttpHeaders.CACHE_CONTROL, "no-store");
        response.setHeader("Content-Security-Policy", POLICY);
        PageLanguage language = languages.of(request);
        if (CurrentAddress.wantsJson(request)) {
            response.setContentType(MediaType.APPLICATION_PROBLEM_JSON_VALUE);
            var problem = Map.of("title", "Service Unavailable", "status", 503, "detail", language.text("busy.detail"));
            response.getOutputStream().write(JsonMapper.shared().writeValueAsBytes(problem));
            return;
        }
        Context page = new Context(language.locale());
        page.setVariable("site", request.getAttribute("site"));
        page.setVariable("seconds", seconds);
        page.setVariable("posted", request.getMethod().equals("POST"));
        page.setVariable("fields", fields(request));
        response.setContentType("text/html;charset=UTF-8");
        response.getOutputStream().write(templates.process("busy", page).getBytes(StandardCharsets.UTF_8));
    }

    /** Null if they cannot be sent again: no page can choose a file. */
    private static @Nullable List<Field> fields(HttpServletRequest request) {
        if (!StringUtils.startsWithIgnoreCase(request.getContentType(), MediaType.APPLICATION_FORM_URLENCODED_VALUE)
                || !RequestReceiver.keepBody(request)) {
            return null;
        }
        try {
            // Values from the address come first, and will come again, since the form is sent to the same one.
            var inAddress = new Parameters();
            byte[] query = CurrentAddress.of(request).query().getBytes(StandardCharsets.UTF_8);
            inAddress.setCharset(StandardCharsets.UTF_8);
            inAddress.processParameters(query, 0, query.length);
            return request.getParameterMap().entrySet().stream()
                    .flatMap(field -> Stream.of(field.getValue())
                            .skip(ArrayUtils.getLength(inAddress.getParameterValues(field.getKey())))
                            .map(value -> new Field(field.getKey(), value)))
                    .toList();
        } catch (InvalidParameterException _) {
            return null;
        }
    }
}
