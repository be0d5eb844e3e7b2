find_package(ICU REQUIRED COMPONENTS i18n uc)

cu2hip_add_component(support)
target_link_libraries(cu2hip_support PRIVATE ICU::i18n ICU::uc)
