package dev.gavel.site.platform.web;

import jakarta.servlet.RequestDispatcher;
import jakarta.servlet.http.HttpServletRequest;
import java.net.URI;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.springframework.boot.webmvc.error.ErrorAttributes;
import org.springframework.boot.webmvc.error.ErrorController;
import org.springframework.http.HttpStatus;
import org.springframework.http.MediaType;
import org.springframework.http.ProblemDetail;
import org.springframework.http.ResponseEntity;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.context.request.ServletWebRequest;
import org.springframework.web.servlet.ModelAndView;
import org.springframework.web.util.UriComponentsBuilder;

/** Every failure ends here, whether a filter or a controller raised it: a page for people, RFC 9457 for programs. */
@Controller
class ErrorPageController implements ErrorController {
    private final ErrorAttributes errors;

    ErrorPageController(ErrorAttributes errors) {
        this.errors = errors;
    }

    @RequestMapping("/error")
    Object error(HttpServletRequest request) {
        HttpStatus status = request.getAttribute(RequestDispatcher.ERROR_STATUS_CODE) instanceof Integer code
                ? Objects.requireNonNullElse(HttpStatus.resolve(code), HttpStatus.INTERNAL_SERVER_ERROR)
                : HttpStatus.NOT_FOUND;
        var failure = ErrorDescription.of(status, errors.getError(new ServletWebRequest(request)), (String)
                request.getAttribute(RequestDispatcher.ERROR_MESSAGE));
        if (!CurrentAddress.wantsJson(request)) {
            return new ModelAndView(
                    ErrorView.of(request),
                    Map.of(
                            "status",
                            failure.status().value(),
                            "heading",
                            failure.heading(),
                            "detail",
                            failure.detail()),
                    failure.status());
        }
        var problem = ProblemDetail.forStatusAndDetail(failure.status(), failure.detail());
        problem.setInstance(instance(request));
        if (Stream.of("/api/contests", "/api/v4").anyMatch(CurrentAddress.of(request)::isUnder)) {
            // The names that CLICS gives them.
            problem.setProperty("code", failure.status().value());
            problem.setProperty("message", failure.detail());
        }
        return ResponseEntity.status(failure.status())
                .contentType(MediaType.APPLICATION_PROBLEM_JSON)
                .body(problem);
    }

    private static URI instance(HttpServletRequest request) {
        return UriComponentsBuilder.fromPath(CurrentAddress.of(request).path())
                .build()
                .toUri();
    }
}
