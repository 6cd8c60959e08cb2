package dev.gavel.site.contest.scoreboard;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.gavel.site.account.Viewer;
import dev.gavel.site.contest.ContestViewer;
import dev.gavel.site.platform.forms.FormKeyField;
import dev.gavel.site.platform.translation.Messages;
import dev.gavel.site.platform.web.CurrentAddress;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.time.Duration;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.springframework.security.web.csrf.CsrfToken;
import org.springframework.security.web.csrf.DefaultCsrfToken;
import org.springframework.stereotype.Component;
import org.springframework.web.servlet.ModelAndView;
import org.springframework.web.servlet.support.RequestContextUtils;
import org.springframework.web.util.ContentCachingResponseWrapper;
import org.springframework.web.util.HtmlUtils;
import org.thymeleaf.ITemplateEngine;
import org.thymeleaf.context.Context;
import org.thymeleaf.spring6.view.ThymeleafViewResolver;

/**
 * The scoreboard's page for a crowd. Readers who stand alike in a contest get the same page but for a few gaps. So the
 * template runs once a second for them all, on stand-ins that mark the gaps, and each request fills those in.
 */
@Component
class BoardPages {
    private enum Gap {
        USERNAME,
        AVATAR,
        CSRF_TOKEN,
        FORM_KEY,
        NOW,
        CAPTION,
        AWARDS,
        HEAD,
        PINNED,
        ROWS,
        FOOT
    }

    private static final String TEMPLATE = "contest/scoreboard/board";
    private static final String CSRF = "_csrf";
    private static final long MOST_BYTES = 16 << 20;

    private final ThymeleafViewResolver views;
    private final ITemplateEngine templates;
    private final Cache<List<?>, PageFrame<Gap>> frames = Caffeine.newBuilder()
            .maximumWeight(MOST_BYTES)
            .<List<?>, PageFrame<Gap>>weigher((_, frame) -> frame.size())
            .expireAfterWrite(Duration.ofSeconds(1))
            .build();
    /** By the identity of the list, which all who see the same board share. */
    private final Cache<List<RenderedBoard.Piece>, byte[]> rows =
            Caffeine.newBuilder().weakKeys().maximumSize(100).build();

    private final Cache<String, byte[]> avatars =
            Caffeine.newBuilder().maximumSize(20_000).build();

    BoardPages(ThymeleafViewResolver views, ITemplateEngine templates) {
        this.views = views;
        this.templates = templates;
    }

    /** @param others what else the model holds that depends on more than the address and the reader's standing */
    ModelAndView of(BoardView view, RenderedBoard board, List<?> others, HttpServletRequest asking) {
        ContestViewer reader = view.contestViewer();
        // The jury's page has forms, and a flash message is for one reader.
        if (reader.jury() || RequestContextUtils.getInputFlashMap(asking) != null) return new ModelAndView(TEMPLATE);
        Viewer viewer = reader.viewer();
        List<?> key = Arrays.asList(
                CurrentAddress.of(asking),
                Messages.language(),
                asking.getAttribute("site"),
                asking.getAttribute("confinement"), // A lockdown changes the menus.
                view.query(), // A request's body can add parameters to those of its address.
                view.cached(),
                reader.contest(),
                viewer == null ? null : viewer.role(),
                reader.role(),
                reader.time(),
                reader.phase(),
                reader.frozen(),
                reader.competing(),
                reader.seesProblems(),
                board.times(),
                others);
        return new ModelAndView((model, request, response) -> {
            CsrfToken token = (CsrfToken) request.getAttribute(CSRF);
            PageFrame<Gap> frame = frames.get(key, _ -> render(reader, board, model, request, response));
            send(frame.filled(gap -> filling(gap, reader, board, token)), response);
        });
    }

    private PageFrame<Gap> render(
            ContestViewer reader,
            RenderedBoard board,
            @Nullable Map<String, ?> model,
            HttpServletRequest request,
            HttpServletResponse response) {
        Viewer viewer = reader.viewer();
        Viewer anyone = viewer == null ? null : new Viewer(0, PageFrame.mark(Gap.USERNAME), viewer.role());
        Map<String, Object> standIns = new HashMap<>(Objects.requireNonNull(model));
        standIns.put(
                "contestViewer",
                new ContestViewer(
                        reader.contest(), anyone, reader.role(), reader.entrant(), reader.invited(), reader.now()));
        standIns.put(
                "board",
                new RenderedBoard(
                        PageFrame.mark(Gap.CAPTION),
                        PageFrame.mark(Gap.AWARDS),
                        PageFrame.mark(Gap.HEAD),
                        PageFrame.mark(Gap.PINNED),
                        List.of(new RenderedBoard.Piece(0, PageFrame.mark(Gap.ROWS))),
                        PageFrame.mark(Gap.FOOT),
                        board.times()));
        CsrfToken real = (CsrfToken) request.getAttribute(CSRF);
        // A visitor's page has no form, and a token would cost a cookie.
        CsrfToken token = anyone == null
                ? null
                : new DefaultCsrfToken(real.getHeaderName(), real.getParameterName(), PageFrame.mark(Gap.CSRF_TOKEN));
        request.setAttribute("viewer", anyone);
        request.setAttribute(CSRF, token);
        request.setAttribute(CsrfToken.class.getName(), token);
        FormKeyField.standIn(request, PageFrame.mark(Gap.FORM_KEY));
        var captured = new ContentCachingResponseWrapper(response);
        try {
            Objects.requireNonNull(
                            views.resolveViewName(TEMPLATE, Messages.language().locale()))
                    .render(standIns, request, captured);
        } catch (Exception e) {
            throw new IllegalStateException("Cannot render " + TEMPLATE, e);
        } finally {
            request.setAttribute("viewer", viewer);
            request.setAttribute(CSRF, real);
            request.setAttribute(CsrfToken.class.getName(), real);
        }
        String page = new String(captured.getContentAsByteArray(), UTF_8)
                .replace(avatar(PageFrame.mark(Gap.USERNAME)), PageFrame.mark(Gap.AVATAR))
                .replace("data-now=\"" + reader.now(), "data-now=\"" + PageFrame.mark(Gap.NOW));
        return new PageFrame<>(Gap.class, page);
    }

    private byte[] filling(Gap gap, ContestViewer reader, RenderedBoard board, CsrfToken token) {
        return switch (gap) {
            case USERNAME -> bytes(HtmlUtils.htmlEscape(reader.account().username()));
            case AVATAR -> avatars.get(reader.account().username(), name -> bytes(avatar(name)));
            case CSRF_TOKEN -> bytes(token.getToken());
            case FORM_KEY -> bytes(FormKeyField.newKey());
            case NOW -> bytes(reader.now().toString());
            case CAPTION -> bytes(board.caption());
            case AWARDS -> bytes(board.awards());
            case HEAD -> bytes(board.head());
            case PINNED -> bytes(board.pinned());
            case ROWS -> rows.get(board.rows(), _ -> bytes(board.body()));
            case FOOT -> bytes(board.foot());
        };
    }

    private String avatar(String username) {
        return templates.process(
                "fragments", Set.of("avatar"), new Context(Locale.ROOT, Map.of("_username", username)));
    }

    private static byte[] bytes(String html) {
        return html.getBytes(UTF_8);
    }

    private static void send(byte[] page, HttpServletResponse response) throws IOException {
        response.setContentType("text/html;charset=UTF-8");
        response.setContentLength(page.length);
        response.getOutputStream().write(page);
    }
}
