"""Who can reach this server."""

import ipaddress

import streamlit as st


def is_shared() -> bool:
    """Whether someone other than this machine's user can open the app."""
    address = st.get_option("server.address")
    try:
        return address != "localhost" and not ipaddress.ip_address(address).is_loopback
    except ValueError:
        return True
