fieldpost_layer(daemon/mail_format
  USES daemon_map_image daemon_mime daemon_presentation
  LIBRARIES ${CCTZ_LIBRARY})
