package dev.gavel.site.account.signin;

import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import org.springframework.modulith.NamedInterface;

/** Sees each page and API request before the route's rules do. Contests depend on accounts, so they supply the bean. */
@NamedInterface("gate")
public interface RequestGate {
    /** What becomes of a request. */
    @NamedInterface("gate")
    enum Passage {
        GOES_ON,
        /** The gate has sent the reply. */
        ANSWERED,
        /** The browser is signed out, and its request comes to the gate again as a visitor's. */
        ENDS_SESSION
    }

    Passage pass(RequestCaller caller, HttpServletRequest request, HttpServletResponse response) throws IOException;
}
