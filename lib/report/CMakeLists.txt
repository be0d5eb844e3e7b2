cu2hip_add_component(report
  SOURCES
    assessment.cpp
    baseline.cpp
    ci_formats.cpp
    display.cpp
    html/findings_data.cpp
    html/overview.cpp
    html/page.cpp
    identity.cpp
    json.cpp
    merge.cpp
    progress.cpp
    report.cpp
    sarif.cpp
    text.cpp
  DEPENDS support)
cu2hip_embed_files(cu2hip_report
  FUNCTION pageFiles BASE ${CMAKE_CURRENT_SOURCE_DIR}/html GLOB *.css *.js)
