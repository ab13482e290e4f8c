use yew::prelude::*;

use super::{Notice, Tone};
use crate::browser::route::Route;

/// Whom a link to this site reaches.
pub enum Reach {
    Anyone,
    /// Those on the network where the site has this address.
    Classroom(String),
    ThisComputer,
}

impl Reach {
    /// A page that came through a public address already has a better one than the classroom's.
    pub fn of(classroom: Option<&str>) -> Self {
        let host = gloo::utils::window().location().hostname().unwrap_or_default();
        let address = host.trim_matches(['[', ']']).parse::<std::net::IpAddr>();
        let is_local = address.map_or(host.rsplit('.').next() == Some("localhost"), |ip| {
            ip.is_loopback() || ip.is_unspecified()
        });
        match classroom {
            _ if !is_local => Self::Anyone,
            Some(site) => Self::Classroom(site.to_owned()),
            None => Self::ThisComputer,
        }
    }

    pub fn link(&self, route: &Route) -> String {
        match self {
            Self::Classroom(site) => format!("{site}{route}"),
            Self::Anyone | Self::ThisComputer => route.link(),
        }
    }

    pub fn notice(&self) -> Html {
        match self {
            Self::Anyone => Html::default(),
            Self::Classroom(_) => html! {
                <Notice>{"This link works for devices on the same network as this computer."}</Notice>
            },
            Self::ThisComputer => html! {
                <Notice tone={Tone::Warning}>
                    {"This link works only on this computer. For a class, add "}<code>{"--classroom"}</code>
                    {" to "}<code>{"playtune serve"}</code>{", and use the addresses that it prints. \
                      For people elsewhere, put Playtune at a public HTTPS address."}
                </Notice>
            },
        }
    }
}
